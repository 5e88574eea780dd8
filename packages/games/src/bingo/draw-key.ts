import {
  inset,
  linePath,
  place,
  type Box,
  type Item,
  type PrintDocument,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { Studio } from '../drawing/design';
import { facesOf } from '../drawing/faces-of';
import { allShort, keyBody, keyDocument, tablePages, type KeyPage } from '../drawing/key-pages';
import { fitIn } from '../drawing/lettering';
import { cellsOf, HAIRLINE, splitDown } from '../drawing/shapes';
import { at, chunked } from '../lists';
import { LETTERS } from './heading';
import type { Options } from './options';

/** What the teacher says, then what the pupils cover where that is something else. */
function callsOf({ key, options }: Studio<Options>): DealtFace[][] {
  const withLetter = (face: DealtFace): DealtFace => ({
    ...face,
    text: `${at(LETTERS, Math.floor((Number(face.text) - 1) / 15))} ${face.text}`,
  });
  const calls = key.map((line) => [...new Set(facesOf(line))]);
  return options.kind === 'BALL_75' ? calls.map((call) => call.map(withLetter)) : calls;
}

function drawSlip(studio: Studio, [said, covered]: DealtFace[], slip: Box): Item[] {
  const room = inset(slip, 3);
  const [upper, lower] = splitDown(room, room.height * (covered ? 0.6 : 1));
  const write = (face: DealtFace | undefined, box: Box, fontSize: number, bold: boolean): Item[] =>
    face
      ? [
          place(
            fitIn(studio, face, { ...box, padding: 0, fontSize, bold, turnable: true }).draw(),
            box,
          ),
        ]
      : [];
  return [...write(said, upper, 26, true), ...write(covered, lower, 13, false)];
}

/** One dashed line between neighbours: two would fill each other's gaps. */
function cuttingGrid(slips: Box[]): Item {
  const edges = slips.flatMap(({ x, y, width, height }) => [
    linePath({ x, y }, { x: x + width, y }),
    linePath({ x, y }, { x, y: y + height }),
    linePath({ x, y: y + height }, { x: x + width, y: y + height }),
    linePath({ x: x + width, y }, { x: x + width, y: y + height }),
  ]);
  const stroke = { colour: HAIRLINE, width: 0.25, dash: [1.5, 1] };
  return { kind: 'shape', path: [...new Set(edges)].join(''), stroke };
}

function slipPages(studio: Studio<Options>, calls: DealtFace[][]): KeyPage[] {
  const faces = calls.flat();
  const words = allShort(faces) && !faces.some((face) => face.picture) ? [4, 8] : [3, 5];
  const shape = { BALL_75: [7, 11], BALL_90: [9, 10], WORDS: words }[studio.options.kind];
  const slips = cellsOf(keyBody(studio), at(shape, 0), at(shape, 1));
  return chunked(calls, slips.length).map((page) => ({
    heading: 'Bingo: slips',
    advice: 'To call in a new order each time, cut these out and draw them from a hat.',
    draw: () => [
      cuttingGrid(slips.slice(0, page.length)),
      ...page.flatMap((call, index) => drawSlip(studio, call, at(slips, index))),
    ],
  }));
}

export function drawKey(studio: Studio<Options>): PrintDocument {
  const calls = callsOf(studio);
  const hasAnswers = calls.some((call) => call.length > 1);
  const sheet = tablePages(studio, {
    heading: 'Bingo: call sheet',
    advice: `Call in this order, and tick as you go.${hasAnswers ? ' Say what is on the left; pupils cover what is on the right.' : ''}`,
    lines: calls,
    columns: studio.options.kind === 'WORDS' ? undefined : 3,
    ticks: true,
  });
  return keyDocument(studio, [...sheet, ...slipPages(studio, calls)]);
}
