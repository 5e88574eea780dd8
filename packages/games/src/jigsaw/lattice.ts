import { range } from '../lists';
import type { Place } from './content';
import type { PieceKind } from './options';

export interface Cell {
  column: number;
  row: number;
}

/** The plane, tiled with one kind of piece. */
export interface Lattice {
  /** The cells across each edge, clockwise, from the edge that `placeOf` has at the bottom. */
  around(cell: Cell): Cell[];
  placeOf(cell: Cell): Place;
  /** Every shape without a dent that is small enough for a jigsaw. */
  convexShapes(): Cell[][];
}

const LONGEST_SIDE = 6;
const ROW_HEIGHT = Math.sqrt(3) / 2;

const moved = ({ column, row }: Cell, across: number, down: number): Cell => ({
  column: column + across,
  row: row + down,
});

const block = (columns: number, rows: number): Cell[] =>
  range(rows).flatMap((row) => range(columns).map((column) => ({ column, row })));

const allBlocks = (): [columns: number, rows: number][] =>
  range(LONGEST_SIDE, 1).flatMap((rows) =>
    range(rows, 1).map((columns): [number, number] => [columns, rows]),
  );

const squares: Lattice = {
  around: (cell) => [moved(cell, 0, 1), moved(cell, -1, 0), moved(cell, 0, -1), moved(cell, 1, 0)],
  placeOf: ({ column, row }) => ({ x: column, y: row, turn: 0 }),
  convexShapes: () => allBlocks().map(([columns, rows]) => block(columns, rows)),
};

const pointsUp = ({ column, row }: Cell): boolean => (column + row) % 2 === 0;

/** A parallelogram, less what lies beyond two lines that cut off its blunt or sharp corners. */
function trimmedParallelograms(width: number, rows: number): Cell[][] {
  const cells = block(2 * width, rows).map((cell) => moved(cell, -cell.row, 0));
  const stripOf = ({ column, row }: Cell): number => Math.floor((column - row + 1) / 2);
  return range(rows, 1 - rows).flatMap((first) =>
    range(width + 1).map((last) =>
      cells.filter((cell) => stripOf(cell) >= first && stripOf(cell) <= last),
    ),
  );
}

const triangles: Lattice = {
  around: (cell) => {
    const way = pointsUp(cell) ? 1 : -1;
    return [moved(cell, 0, way), moved(cell, -way, 0), moved(cell, way, 0)];
  },
  placeOf: (cell) => ({
    x: cell.column / 2,
    y: (cell.row + (pointsUp(cell) ? 2 : 1) / 3) * ROW_HEIGHT,
    turn: pointsUp(cell) ? 0 : 180,
  }),
  convexShapes: () => allBlocks().flatMap(([width, rows]) => trimmedParallelograms(width, rows)),
};

export const LATTICES: Record<PieceKind, Lattice> = { TRIANGLE: triangles, SQUARE: squares };

/** One large triangle, with so many pieces along each side. */
export function triangleOf(side: number): Cell[] {
  return range(side).flatMap((row) => range(2 * row + 1, -row).map((column) => ({ column, row })));
}

export const cellKey = ({ column, row }: Cell): number => 100 * row + column;
