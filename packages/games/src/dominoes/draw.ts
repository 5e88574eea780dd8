import {
  boxOf,
  cardSizeOf,
  centreOf,
  circlePath,
  inset,
  linePath,
  place,
  placeCentred,
  rectanglePath,
  SAFE_MARGIN,
  type Item,
} from '@deckwright/layout';
import { chainEntries, type Chain } from '../chain/content';
import { drawKey } from '../chain/draw-key';
import type { FaceId } from '../dealing/face-list';
import { hasPatternedBacks } from '../dealing/option-types';
import { evenFitter } from '../drawing/even-size';
import { fitsOfEach } from '../drawing/fit-warnings';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { CardJob, Layout, PrintJob } from '../drawing/job';
import { label } from '../drawing/lettering';
import { backInSet } from '../drawing/patterned-back';
import { border, cellsOf, clipped, filled, frameOf, HUES, stroked, WHITE } from '../drawing/shapes';
import { at } from '../lists';
import { say } from './messages';
import type { Options } from './options';

/** Ten to a sheet, on A4 and on Letter. */
const DOMINO = { width: 94, height: 48 };

function design(job: CardJob<Options, Chain>): CardDesign {
  const { cards } = chainEntries(job.content);
  const { faceAt, card, options, markSize, pen } = job;
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const unit = Math.min(safe.width, safe.height) / 42;
  const isWide = card.width >= card.height;
  const ends = isWide ? cellsOf(safe, 2, 1) : cellsOf(safe, 1, 2);
  const centre = centreOf(safe);
  const along = (distance: number) =>
    isWide ? { ...centre, y: centre.y + distance } : { ...centre, x: centre.x + distance };
  const { strong } = HUES.navy;
  const withinTile = (items: Item[]): Item => clipped(card, rectanglePath(safe, 5 * unit), items);
  // The question's end has a frame, so that a framed end always goes against a plain one.
  const framedEnd = withinTile([
    filled(rectanglePath(at(ends, 1)), '#f9c55c'),
    filled(rectanglePath(inset(at(ends, 1), 2.4 * unit), 3 * unit), WHITE),
  ]);
  const outline = [
    border(safe, 5 * unit, strong, 0.9 * unit),
    stroked(linePath(along(-20.5 * unit), along(20.5 * unit)), strong, 0.8 * unit),
    { ...stroked(circlePath(centre, 1.4 * unit), strong, 0.6 * unit), fill: WHITE },
  ];
  // Solid, so that neither is taken for a word of the deck.
  const terminal = (text: string, end: number): Item[] => [
    withinTile([filled(rectanglePath(at(ends, end)), (end === 0 ? HUES.green : HUES.red).strong)]),
    label(text, { ...pen, bold: true, colour: WHITE }, 8 * unit, inset(at(ends, end), 4 * unit)),
  ];
  const terminals = options.startToFinish
    ? [options.startLabel, options.finishLabel].map(terminal)
    : [];

  const roomAt = (end: number) => {
    const box = at(ends, end);
    return { ...box, y: box.y + markSize, height: box.height - markSize * 2 };
  };
  const shown = (ids: (FaceId | null)[]) => ids.filter((id) => id !== null).map(faceAt);
  const room = { ...roomAt(0), padding: 3.8 * unit, turnable: true };
  const fit = evenFitter(job, shown(cards.flat()), room);
  const drawEnd = (id: FaceId | null, end: number): Item[] =>
    id === null ? at(terminals, end) : [place(fit(faceAt(id)).draw(), roomAt(end))];
  const corner = SAFE_MARGIN + 2.6 * unit + markSize / 2;
  return {
    cardCount: cards.length,
    twoSided: hasPatternedBacks(options),
    draw: (index, set) => ({
      front: frameOf(card, [
        framedEnd,
        ...at(cards, index).flatMap(drawEnd),
        ...outline,
        placeCentred(set.mark, { x: card.width - corner, y: card.height - corner }),
      ]),
      back: backInSet(card, options.backs, set),
    }),
    fits: () => fitsOfEach(cards, (ids) => shown(ids).map(fit)),
  };
}

export function layOut(job: PrintJob<Options, Chain>): Promise<Layout> {
  return imposeCards(job, {
    shape: (print) => cardSizeOf(print, DOMINO),
    design,
    key: () => drawKey(job, say.keyHeading(), say.keyAdvice()),
  });
}
