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
  type CardShape,
  type PrintDocument,
  type PrintOptions,
} from '@deckwright/layout';
import type { Design, Studio } from '../drawing/design';
import { faceAt, facesOf } from '../drawing/faces-of';
import { keyDocument, tablePages } from '../drawing/key-pages';
import { fitIn, type DrawableFit } from '../drawing/lettering';
import { patternedBack } from '../drawing/patterned-back';
import { border, cellsOf, clipped, filled, frameOf, HUES, stroked, WHITE } from '../drawing/shapes';
import { at } from '../lists';
import type { ChainOptions } from '../loop/options';

/** Ten to a sheet, on A4 and on Letter. */
const DOMINO = { width: 94, height: 48 };

export function cardShape(print: PrintOptions): CardShape {
  return cardSizeOf(print, DOMINO);
}

export function design(studio: Studio<ChainOptions>): Design {
  const { cards, card, options, markSize } = studio;
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const unit = Math.min(safe.width, safe.height) / 42;
  const isWide = card.width >= card.height;
  const ends = isWide ? cellsOf(safe, 2, 1) : cellsOf(safe, 1, 2);
  const centre = centreOf(safe);
  const along = (distance: number) =>
    isWide ? { ...centre, y: centre.y + distance } : { ...centre, x: centre.x + distance };
  const { strong } = HUES.navy;
  // The question's end has a frame, so that a framed end always goes against a plain one.
  const tile = [
    clipped(card, rectanglePath(safe, 5 * unit), [
      filled(rectanglePath(at(ends, 1)), '#f9c55c'),
      filled(rectanglePath(inset(at(ends, 1), 2.4 * unit), 3 * unit), WHITE),
    ]),
    border(safe, 5 * unit, strong, 0.9 * unit),
    stroked(linePath(along(-20.5 * unit), along(20.5 * unit)), strong, 0.8 * unit),
    { ...stroked(circlePath(centre, 1.4 * unit), strong, 0.6 * unit), fill: WHITE },
  ];

  const roomAt = (end: number) => {
    const box = at(ends, end);
    return { ...box, y: box.y + markSize, height: box.height - markSize * 2 };
  };
  const fitted = (index: number): DrawableFit[] =>
    ends.map((_, end) =>
      fitIn(studio, faceAt(cards, index, end), {
        ...roomAt(end),
        padding: 3.8 * unit,
        turnable: true,
      }),
    );
  const corner = SAFE_MARGIN + 2.6 * unit + markSize / 2;
  const twoSided = options.backs !== 'NONE';
  return {
    twoSided,
    draw: (index, mark) => ({
      front: frameOf(card, [
        ...tile,
        ...fitted(index).map((fit, end) => place(fit.draw(), roomAt(end))),
        placeCentred(mark, { x: card.width - corner, y: card.height - corner }),
      ]),
      back: twoSided ? patternedBack(card, mark) : undefined,
    }),
    fitsOn: fitted,
  };
}

export function drawKey(studio: Studio): PrintDocument {
  const advice =
    'Each framed end and the plain end that it meets. The last joins the first, in a ring.';
  const lines = studio.key.map(facesOf);
  return keyDocument(studio, tablePages(studio, { heading: 'Dominoes: the order', advice, lines }));
}
