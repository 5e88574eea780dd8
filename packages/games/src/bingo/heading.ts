import {
  centreOf,
  circlePath,
  inset,
  rectanglePath,
  type Box,
  type Item,
  type Pen,
} from '@deckwright/layout';
import { label } from '../drawing/lettering';
import { border, cellsOf, filled, HUES, stroked, WHITE } from '../drawing/shapes';
import { allDifferent, at } from '../lists';
import type { Options } from './options';

export const BALL_HUES = [HUES.blue, HUES.red, HUES.purple, HUES.green, HUES.orange];

const MOST_BALLS = 8;
/** Scripts that read from the left, and whose letters look the same when they stand apart. */
const STANDS_APART =
  /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hangul}\p{N}\p{M}\p{P}]+$/u;
const graphemes = new Intl.Segmenter();

/** The heading's letters, one for each ball. Null where it must be written as one line. */
function ballLetters({ heading, kind }: Options): string[] | null {
  const letters = Array.from(graphemes.segment(heading), ({ segment }) => segment);
  // Over 75-ball's columns, balls must line up with them.
  const fits = kind === 'BALL_75' ? letters.length === 5 : letters.length <= MOST_BALLS;
  return fits && STANDS_APART.test(heading) ? letters : null;
}

/** Those that a caller says with each number, where they tell the columns apart. */
export function columnLetters(options: Options): string[] | null {
  const letters = options.kind === 'BALL_75' ? ballLetters(options) : null;
  return letters && allDifferent(letters) ? letters : null;
}

function drawBalls(letters: string[], box: Box, pen: Pen): Item[] {
  return cellsOf(box, letters.length, 1).flatMap((cell, index) => {
    const radius = 0.46 * Math.min(cell.width, cell.height);
    const centre = centreOf(cell);
    return [
      filled(circlePath(centre, radius), at(BALL_HUES, index % BALL_HUES.length).strong),
      stroked(circlePath(centre, radius * 0.84), WHITE, radius * 0.05),
      label(at(letters, index), pen, radius * 1.15, cell),
    ];
  });
}

function drawBanner(text: string, box: Box, pen: Pen): Item[] {
  const banner = { ...box, y: box.y + box.height * 0.04, height: box.height * 0.84 };
  const radius = Math.min(banner.width, banner.height) / 2;
  const rim = radius * 0.16;
  return [
    filled(rectanglePath(banner, radius), HUES.blue.strong),
    border(inset(banner, rim), radius - rim, WHITE, radius * 0.05),
    label(text, pen, radius * 0.95, inset(banner, radius * 0.6)),
  ];
}

export function drawHeading(box: Box, options: Options, pen: Pen): Item[] {
  const white = { ...pen, bold: true, colour: WHITE };
  const letters = ballLetters(options);
  if (!letters) return drawBanner(options.heading, box, white);
  const width =
    options.kind === 'BALL_75' ? box.width : Math.min(box.width, box.height * letters.length);
  return drawBalls(letters, { ...box, x: box.x + (box.width - width) / 2, width }, white);
}
