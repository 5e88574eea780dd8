import { BLANK_FACE } from '@deckwright/deck';
import {
  inset,
  linePath,
  place,
  type Box,
  type Item,
  type PrintDocument,
} from '@deckwright/layout';
import type { PrintJob } from '../drawing/job';
import { allShort, keyBody, keyDocument, tablePages, type KeyPage } from '../drawing/key-pages';
import { fitIn, type Written } from '../drawing/lettering';
import { cellsOf, HAIRLINE, splitDown } from '../drawing/shapes';
import { at, chunked } from '../lists';
import type { Content } from './content';
import { columnLetters } from './heading';
import { say } from './messages';
import type { Options } from './options';

/** What the teacher says, then what the pupils cover where that is something else. */
function callsOf({ content, faceAt, wording, options }: PrintJob<Options, Content>): Written[][] {
  if (content.kind === 'WORDS') {
    return content.calls.map(({ said, covered }) =>
      (said === covered ? [said] : [said, covered]).map(faceAt),
    );
  }
  const letters = columnLetters(options);
  const called = (number: number): string =>
    letters
      ? wording(say.call({ letter: at(letters, Math.floor((number - 1) / 15)), number }))
      : String(number);
  return content.calls.map((number) => [{ ...BLANK_FACE, text: called(number) }]);
}

function drawSlip(job: PrintJob, [said, covered]: Written[], slip: Box): Item[] {
  const room = inset(slip, 3);
  const [upper, lower] = splitDown(room, room.height * (covered ? 0.6 : 1));
  const write = (face: Written | undefined, box: Box, fontSize: number, bold: boolean): Item[] =>
    face
      ? [
          place(
            fitIn(job, face, { ...box, padding: 0, fontSize, bold, turnable: true }).draw(),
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

function slipPages(job: PrintJob<Options, Content>, calls: Written[][]): KeyPage[] {
  const faces = calls.flat();
  const words = allShort(faces) && !faces.some((face) => face.picture) ? [4, 8] : [3, 5];
  const shape = { BALL_75: [7, 11], BALL_90: [9, 10], WORDS: words }[job.options.kind];
  const slips = cellsOf(keyBody(job), at(shape, 0), at(shape, 1));
  return chunked(calls, slips.length).map((page) => ({
    heading: say.slipHeading(),
    advice: say.slipAdvice(),
    draw: () => [
      cuttingGrid(slips.slice(0, page.length)),
      ...page.flatMap((call, index) => drawSlip(job, call, at(slips, index))),
    ],
  }));
}

/** Whether the usual lines would run over a page. */
function isLong(calls: Written[][]): boolean {
  return calls.length > (calls.flat().some((face) => face.picture) ? 22 : 50);
}

/** Three where that saves a page and the words are short enough, so that the caller holds one sheet. */
function columnsFor(calls: Written[][]): number | undefined {
  const isBrief = (call: Written[]): boolean =>
    call.every(({ text, hint }) => text.length + hint.length <= 32 / call.length);
  return isLong(calls) && calls.every(isBrief) ? 3 : undefined;
}

export function drawKey(job: PrintJob<Options, Content>): PrintDocument {
  const calls = callsOf(job);
  const hasAnswers = calls.some((call) => call.length > 1);
  const sheet = tablePages(job, {
    heading: say.callHeading(),
    advice: hasAnswers ? say.callAdviceWithAnswers() : say.callAdvice(),
    lines: calls,
    columns: columnsFor(calls),
    ticks: true,
    isCompact: isLong(calls),
  });
  return keyDocument(job, [...sheet, ...(job.options.slips ? slipPages(job, calls) : [])]);
}
