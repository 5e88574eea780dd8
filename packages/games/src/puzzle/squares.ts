import { range } from '../lists';

/** Counted from 0, from the top left corner of the paper in every script. */
export interface Square {
  row: number;
  column: number;
}

export const nameOf = ({ row, column }: Square): string => `${row} ${column}`;

/** Row by row. */
export function squaresIn(rows: number, columns: number): Square[] {
  return range(rows).flatMap((row) => range(columns).map((column) => ({ row, column })));
}

export function neighboursOf({ row, column }: Square): Square[] {
  return [-1, 1].flatMap((step) => [
    { row: row + step, column },
    { row, column: column + step },
  ]);
}

/** The squares of a line that runs along a row, a column or a diagonal, in order. */
export function squaresAlong({ from, to }: { from: Square; to: Square }): Square[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  return range(Math.max(Math.abs(down), Math.abs(across)) + 1).map((step) => ({
    row: from.row + step * Math.sign(down),
    column: from.column + step * Math.sign(across),
  }));
}
