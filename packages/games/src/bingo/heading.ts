import { centreOf, circlePath, type Box, type Item, type Pen } from '@deckwright/layout';
import { label } from '../drawing/lettering';
import { cellsOf, filled, HUES, stroked, WHITE } from '../drawing/shapes';
import { at } from '../lists';

export const LETTERS = ['B', 'I', 'N', 'G', 'O'];
export const BALL_HUES = [HUES.blue, HUES.red, HUES.purple, HUES.green, HUES.orange];

/** B I N G O on five balls, spread evenly along a box. */
export function drawBalls(box: Box, pen: Pen): Item[] {
  return cellsOf(box, LETTERS.length, 1).flatMap((cell, index) => {
    const radius = 0.46 * Math.min(cell.width, cell.height);
    const centre = centreOf(cell);
    const letter = { ...pen, bold: true, colour: WHITE };
    return [
      filled(circlePath(centre, radius), at(BALL_HUES, index).strong),
      stroked(circlePath(centre, radius * 0.84), WHITE, radius * 0.05),
      label(at(LETTERS, index), letter, radius * 1.15, cell),
    ];
  });
}
