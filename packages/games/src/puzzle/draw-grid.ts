import {
  drawLine,
  MM_PER_PX,
  placeCentred,
  type Box,
  type Item,
  type Mm,
  type Pen,
} from '@deckwright/layout';
import { baseLanguage } from '../worksheet/articles';
import type { Grid } from './content';
import type { Square } from './squares';

/** A grid on a page. */
export interface GridBox extends Box {
  cell: Mm;
}

export function boxOfSquare({ x, y, cell }: GridBox, { row, column }: Square): Box {
  return { x: x + column * cell, y: y + row * cell, width: cell, height: cell };
}

export function lettersIn(grid: Grid): (Square & { letter: string })[] {
  return grid.flatMap((line, row) =>
    line.flatMap((letter, column) => (letter === null ? [] : { row, column, letter })),
  );
}

/** Letters whose bodies are low, and so stand higher to look centred. */
const LOW = /[\p{Ll}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Thai}]/u;

/** Alone, the letters of Nastaliq reach far into the squares beside them, so Urdu takes Naskh. */
function forSingleLetters(pen: Pen): Pen {
  return baseLanguage(pen.language ?? null) === 'ur' ? { ...pen, language: 'ar' } : pen;
}

/** Draws every letter at one size and on one baseline. Only a cluster too wide for its square shrinks. */
export function drawLetters(
  grid: Grid,
  box: GridBox,
  { part, penAt }: { part: number; penAt(square: Square): Pen },
): Item[] {
  const letters = lettersIn(grid);
  const isLow = 2 * letters.filter(({ letter }) => LOW.test(letter)).length > letters.length;
  const em = box.cell * part * (isLow ? 1.08 : 1);
  return letters.map(({ letter, ...square }) => {
    const { x, y } = boxOfSquare(box, square);
    const line = drawLine(letter, forSingleLetters(penAt(square)), em / MM_PER_PX);
    const scale = Math.min(
      1,
      ((/^\p{sc=Latn}/u.test(letter) ? 0.66 : 0.86) * box.cell) / line.width,
      (1.1 * box.cell) / line.height,
    );
    const baseline = y + box.cell / 2 + (isLow ? 0.27 : 0.36) * em;
    const centre = { x: x + box.cell / 2, y: baseline + (line.height / 2 - line.baseline) * scale };
    return placeCentred(line, centre, 0, scale);
  });
}
