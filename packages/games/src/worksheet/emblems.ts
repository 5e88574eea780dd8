import {
  circlePath,
  linePath,
  rectanglePath,
  type Colour,
  type Frame,
  type Item,
} from '@deckwright/layout';
import { SMALLEST_CODE } from '../drawing/link-code';
import { cellsOf, filled, frameOf, HUES, stroked, WHITE } from '../drawing/shapes';

export type Hue = Record<'strong' | 'pale', Colour>;

/** The colour of a kind of worksheet, and the sign in its top right corner. */
export interface Look {
  hue: Hue;
  emblem: Frame;
}

/** A link's QR code takes the emblem's place. */
export const EMBLEM_SIDE = SMALLEST_CODE;

const WHOLE = { x: 0, y: 0, width: EMBLEM_SIDE, height: EMBLEM_SIDE };
const INNER = { x: 3, y: 3, width: 16, height: 16 };

function lookOf(hue: Hue, draw: (ink: Colour) => Item[]): Look {
  const ground = filled(rectanglePath(WHOLE, 3), hue.pale);
  return { hue, emblem: frameOf(WHOLE, [ground, ...draw(hue.strong)]) };
}

const rule = (from: number, to: number, y: number): string =>
  linePath({ x: from, y }, { x: to, y });

export const LOOKS = {
  wordList: lookOf(HUES.teal, (ink) => [
    ...[5.5, 9.2, 12.8, 16.5].map((y, n) =>
      stroked(rule(4, 8.8 - (n % 2), y) + rule(13.2, 17 + (n % 2), y), ink, 1.1),
    ),
    ...[4, 6.8, 9.6, 12.4, 15.2, 18].map((y) => filled(circlePath({ x: 11, y }, 0.35), ink)),
  ]),
  test: lookOf(HUES.blue, (ink) =>
    [4, 9.2, 14.4].flatMap((y, n) => [
      {
        ...stroked(rectanglePath({ x: 4, y, width: 3.6, height: 3.6 }, 0.7), ink, 0.4),
        fill: WHITE,
      },
      ...(n < 2 ? [stroked(`M4.8 ${y + 1.7}l1 1.1l2.3 -3`, ink, 0.7)] : []),
      stroked(rule(10.5, 18 - n, y + 1.8), ink, 1.1),
    ]),
  ),
  wordSearch: lookOf(HUES.purple, (ink) => [
    stroked('M5 5L17 17', ink, 4),
    stroked('M5 5L17 17', WHITE, 3.1),
    ...cellsOf(INNER, 4, 4).map(({ x, y }, n) =>
      filled(circlePath({ x: x + 2, y: y + 2 }, n % 5 === 0 ? 0.95 : 0.55), ink),
    ),
  ]),
  crossword: lookOf(HUES.green, (ink) =>
    cellsOf(INNER, 4, 4).flatMap((cell, n) =>
      [1, 4, 5, 6, 7, 9, 11, 12, 13, 15].includes(n)
        ? { ...stroked(rectanglePath(cell), ink, 0.45), fill: n === 5 ? ink : WHITE }
        : [],
    ),
  ),
};
