import type { Point } from '@deckwright/layout';

export interface Mask {
  columns: number;
  rows: number;
  cells: Uint8Array;
}

/** Right, down, left, up: each a right turn from the one before. */
const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];

/** The border of each island in a mask, as the cell corners passed in walking round it. */
export function contoursOf({ columns, rows, cells }: Mask): Point[][] {
  const covered = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < columns && y < rows && cells[y * columns + x] === 1;
  /** Of the four cells that meet at a corner, the one ahead and to the right of a walker. */
  const aheadRight = (x: number, y: number, heading: number): boolean =>
    covered(heading === 1 || heading === 2 ? x - 1 : x, heading >= 2 ? y - 1 : y);

  const walkedTops = new Uint8Array(cells.length);
  const walk = (start: Point): Point[] => {
    const corners: Point[] = [];
    let { x, y } = start;
    let heading = 0;
    do {
      corners.push({ x, y });
      if (heading === 0) walkedTops[y * columns + x] = 1;
      x += STEP_X[heading] ?? 0;
      y += STEP_Y[heading] ?? 0;
      const left = (heading + 3) % 4;
      if (aheadRight(x, y, left)) heading = left;
      else if (!aheadRight(x, y, heading)) heading = (heading + 1) % 4;
    } while (x !== start.x || y !== start.y || heading !== 0);
    return corners;
  };

  const contours: Point[][] = [];
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const isTopEdge = covered(x, y) && !covered(x, y - 1);
      if (isTopEdge && !walkedTops[y * columns + x]) contours.push(walk({ x, y }));
    }
  }
  return contours;
}

/** Covers every gap that has ink on both sides, and `margin` cells more across and down. */
export function envelopeOf({ columns, rows, cells }: Mask, margin: Point): Mask {
  const closed = cells.slice();
  const fill = (first: number, step: number, count: number, more: number): void => {
    let [from, to] = [0, count - 1];
    while (from < count && !closed[first + from * step]) from++;
    if (from === count) return;
    while (!closed[first + to * step]) to--;
    for (let n = Math.max(0, from - more); n <= Math.min(count - 1, to + more); n++) {
      closed[first + n * step] = 1;
    }
  };
  for (let y = 0; y < rows; y++) fill(y * columns, 1, columns, margin.x);
  for (let x = 0; x < columns; x++) fill(x, columns, rows, margin.y);
  return { columns, rows, cells: closed };
}
