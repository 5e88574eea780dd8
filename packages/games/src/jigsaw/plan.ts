import {
  cardSizeOf,
  SAFE_MARGIN,
  type CardShape,
  type Mm,
  type Point,
  type PrintOptions,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { PrintJob } from '../drawing/job';
import { markSizeFor } from '../drawing/set-mark';
import { at } from '../lists';
import type { Content } from './content';
import { fitEdge, readableSize, type Wedge } from './fit-edge';
import type { Options } from './options';

const TRIANGLE_HEIGHT = Math.sqrt(3) / 2;
const TRIANGLE = [
  { x: 0.5, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** Lengths of an edge that fill a sheet of A4 or Letter, for triangles and for squares. */
const ROOMY_SIDES: Record<number, Mm[]> = { 3: [75, 100, 133, 198], 4: [50, 65, 86, 99, 130, 198] };
const CLEAR_PICTURE: Mm = 13;

/** From the cut to the text, and from the text to the line between two wedges. */
export const TEXT_DEPTH: Mm = SAFE_MARGIN + 0.9;
const CLEARANCE: Mm = 0.8;

export interface Plan {
  sides: number;
  side: Mm;
  card: CardShape;
  /** In the card's box. */
  centre: Point;
  /** From the centre to the middle of an edge. */
  reach: Mm;
  /** The radius of the dot in the centre, which holds the mark of a set. */
  hub: Mm;
  wedge: Wedge;
}

/** A teacher reads these lengths, and no scissors cut finer. */
const toTenth = (length: Mm): Mm => Math.round(length * 10) / 10;

export function planPiece(sides: number, side: Mm, hasMark: boolean): Plan {
  const half = Math.PI / sides;
  const reach = side / 2 / Math.tan(half);
  const card =
    sides === 3
      ? { width: side, height: toTenth(side * TRIANGLE_HEIGHT), outline: TRIANGLE }
      : { width: side, height: side };
  const hub = hasMark ? markSizeFor(card) * 0.55 : side / 60;
  const taper = side / reach;
  const width = side - taper * TEXT_DEPTH - (2 * CLEARANCE) / Math.cos(half);
  return {
    ...{ sides, side, card, reach, hub },
    centre: { x: side / 2, y: card.height - reach },
    wedge: { width, taper, depth: Math.max(0.1, reach - TEXT_DEPTH - hub - 0.3) },
  };
}

export const sidesOf = ({ pieces }: Content): number => at(pieces, 0).edges.length;

export function facesOn({ content, faceAt }: PrintJob<Options, Content>): DealtFace[] {
  return content.pieces.flatMap(({ edges }) => edges.filter((id) => id !== null).map(faceAt));
}

/** The smallest piece on which every face is easy to read. */
export function roomySide(job: PrintJob<Options, Content>): Mm {
  const sides = sidesOf(job.content);
  const lengths = ROOMY_SIDES[sides] ?? [];
  let cramped = facesOn(job);
  for (const side of lengths) {
    const { wedge } = planPiece(sides, side, job.sets > 1);
    cramped = cramped.filter((face) => {
      const fit = fitEdge(job, face, wedge, readableSize(face));
      return !fit || (fit.pictureSize ?? CLEAR_PICTURE) < CLEAR_PICTURE;
    });
    if (cramped.length === 0) return side;
  }
  return Math.max(...lengths);
}

/** The largest piece that the chosen card size holds, or else one of the usual size. */
export function pieceShape(print: PrintOptions, sides: number, usual: Mm): CardShape {
  const { width, height } = cardSizeOf(
    { ...print, landscape: false },
    { width: usual, height: usual },
  );
  const side = Math.min(width, sides === 3 ? height / TRIANGLE_HEIGHT : height);
  return planPiece(sides, toTenth(side), false).card;
}
