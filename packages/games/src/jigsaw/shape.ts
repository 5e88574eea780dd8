import { at } from '../lists';
import { cellKey, LATTICES, triangleOf, type Cell, type Lattice } from './lattice';
import type { PieceKind } from './options';

/** The sides of the classic triangles, by their pairs. The other classics are the roundest shapes anyway. */
const TRIANGLE_SIDES: Record<number, number> = { 9: 3, 18: 4 };

/** The most joins that are added to a shape without dents. */
const MOST_ADDED = 7;
/** What each added piece counts against a shape, beside its spread: straight sides look better. */
const COST_OF_ADDING = 0.03;

/** The roundest way to make a count, once found. There are only 70. */
const known = new Map<string, Cell[]>();

function touching(lattice: Lattice, cell: Cell, taken: Set<number>): number {
  return lattice.around(cell).filter((other) => taken.has(cellKey(other))).length;
}

function joinsIn(lattice: Lattice, cells: Cell[]): number {
  const taken = new Set(cells.map(cellKey));
  return cells.reduce((sum, cell) => sum + touching(lattice, cell, taken), 0) / 2;
}

/** Least for a disc, whatever its size. Rounded, so that equal shapes tie on every machine. */
function spreadOf(lattice: Lattice, cells: Cell[]): number {
  const places = cells.map(lattice.placeOf);
  const variance = (axis: 'x' | 'y'): number => {
    const mean = places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    return places.reduce((sum, place) => sum + (place[axis] - mean) * (place[axis] - mean), 0);
  };
  return Math.round((1e6 * (variance('x') + variance('y'))) / (places.length * places.length));
}

function least<T>(items: T[], cost: (item: T) => number): T {
  const costs = items.map(cost);
  return at(items, costs.indexOf(Math.min(...costs)));
}

/** Adds pieces until there are so many more joins: into a dent where one fits, and near the middle. */
function grown(lattice: Lattice, cells: Cell[], joins: number): Cell[] {
  if (joins === 0) return cells;
  const taken = new Set(cells.map(cellKey));
  const free = cells
    .flatMap(lattice.around)
    .filter((cell) => !taken.has(cellKey(cell)))
    .map((cell) => ({ cell, gain: touching(lattice, cell, taken) }))
    .filter(({ gain }) => gain <= joins);
  const most = Math.max(...free.map(({ gain }) => gain));
  const { cell } = least(
    free.filter(({ gain }) => gain === most),
    (next) => spreadOf(lattice, [...cells, next.cell]),
  );
  return grown(lattice, [...cells, cell], joins - most);
}

function roundest(lattice: Lattice, pairs: number): Cell[] {
  const shapes = lattice.convexShapes().flatMap((core) => {
    const lacking = pairs - joinsIn(lattice, core);
    if (lacking < 0 || lacking > MOST_ADDED) return [];
    const cells = grown(lattice, core, lacking);
    return { cells, added: cells.length - core.length };
  });
  return least(
    shapes,
    ({ cells, added }) => spreadOf(lattice, cells) * (1 + COST_OF_ADDING * added),
  ).cells;
}

/** A compact shape in which exactly so many edges touch. */
export function shapeFor(piece: PieceKind, pairs: number): Cell[] {
  const side = piece === 'TRIANGLE' ? TRIANGLE_SIDES[pairs] : undefined;
  if (side) return triangleOf(side);
  const key = `${piece} ${pairs}`;
  const cells = known.get(key) ?? roundest(LATTICES[piece], pairs);
  known.set(key, cells);
  return cells;
}
