// Tables one below another, of which some stand further to the right or have other empty columns.
import { scriptOf } from '../languages/scripts';
import { sampleOf, tally } from '../measures';
import { columnCount, isAfterGap, isFilled, isTyped, isWide, textOf, type Row } from '../table';

const FEWEST_ROWS = 3;
const SAMPLE_ROWS = 20;
const SHIFTS = [-1, 1, -2, 2, -3, 3];
/** In columns that differ wholly. A part may just lack a column, or have one more. */
const CLEAR_GAIN = 1.2;

/** For each column, the part of the rows that have each kind of cell in it. */
type Shape = Map<string, number>[];
/** Where each column goes. */
type Move = (column: number) => number;

const isInATable = (row: Row): boolean => isWide(row) && !isTyped(row);
const startOf = ({ cells }: Row): number => cells.findIndex(isFilled);

/** In a document nothing need stand between two tables, but their rows start in other columns. */
function startsElsewhere(above: Row[], below: Row[]): boolean {
  const starts = above.slice(-FEWEST_ROWS).map(startOf);
  return (
    Math.min(above.length, below.length) >= FEWEST_ROWS &&
    below.every((row) => !starts.includes(startOf(row)))
  );
}

function tablesIn(rows: Row[]): Row[][] {
  const tables: Row[][] = [];
  rows.forEach((row, at) => {
    const table = tables.at(-1);
    const isApart = row.kind !== undefined || isAfterGap(row, rows[at - 1]);
    if (!table || isApart || startsElsewhere(table, rows.slice(at, at + FEWEST_ROWS)))
      tables.push([row]);
    else table.push(row);
  });
  return tables.filter((table) => table.filter(isInATable).length >= FEWEST_ROWS);
}

function shapeOf(table: Row[]): Shape {
  const rows = sampleOf(SAMPLE_ROWS, table.filter(isInATable));
  return Array.from({ length: columnCount(rows) }, (_, column) => {
    const texts = rows.map(({ cells }) => textOf(cells[column]).slice(0, 20)).filter(Boolean);
    const counts = [...tally(texts.map(scriptOf))];
    return new Map(counts.map(([script, count]) => [script, count / rows.length]));
  });
}

const sum = (parts: number[]): number => parts.reduce((all, part) => all + part, 0);
const fullness = (column: Map<string, number>): number => sum([...column.values()]);

/** How many columns would still be unlike the model's. */
function misfit(shape: Shape, model: Shape, move: Move): number {
  const shared = shape.flatMap((column, at) =>
    [...column].map(([script, part]) => Math.min(part, model[move(at)]?.get(script) ?? 0)),
  );
  return sum([...shape, ...model].map(fullness)) - 2 * sum(shared);
}

const usualColumns = (shape: Shape): number[] =>
  shape.flatMap((column, at) => (fullness(column) > 0.3 ? at : []));

/** The usual columns go to the model's, in order. Stray cells take the places that are left. */
function closingUp(table: Row[], from: number[], to: number[]): Move {
  const all = Array.from({ length: columnCount(table) + to.length }, (_, column) => column);
  const [strays = [], free = []] = [from, to].map((taken) =>
    all.filter((at) => !taken.includes(at)),
  );
  const places = all.map((at) => to[from.indexOf(at)] ?? free[strays.indexOf(at)]);
  return (column) => places[column] ?? column;
}

function findMove(table: Row[], model: Shape): Move | undefined {
  const shape = shapeOf(table);
  const [from, to] = [usualColumns(shape), usualColumns(model)];
  const start = shape.findIndex(({ size }) => size > 0);
  const moves = SHIFTS.filter((shift) => start + shift >= 0).map(
    (shift): Move =>
      (column) =>
        column + shift,
  );
  if (from.length === to.length) moves.push(closingUp(table, from, to));
  const asItIs = misfit(shape, model, (column) => column);
  const [best] = moves
    .map((move) => ({ move, left: misfit(shape, model, move) }))
    .sort((a, b) => a.left - b.left);
  return best && asItIs - best.left > Math.max(CLEAR_GAIN, best.left) ? best.move : undefined;
}

/** A title or a total may stand at the edge of the sheet, wherever the table does. */
function withoutOutliers(table: Row[]): Row[] {
  const usual = usualColumns(shapeOf(table));
  return table.filter((row) => {
    const filled = usual.filter((column) => isFilled(row.cells[column]));
    return !isTyped(row) && (filled.length > 1 || startOf(row) >= (usual[0] ?? 0));
  });
}

function moved(row: Row, move: Move): Row {
  const filled = [...row.cells.entries()].filter(([, cell]) => isFilled(cell));
  if (filled.some(([column]) => move(column) < 0)) return row;
  const cells: Row['cells'] = [];
  for (const [column, cell] of filled) cells[move(column)] = cell;
  return { ...row, cells: Array.from(cells, (cell = '') => cell) };
}

/** Moves the columns of each later table below those of the first, where they plainly are the same. */
export function alignTables(rows: Row[]): Row[] {
  const [first, ...later] = tablesIn(rows).map(withoutOutliers);
  if (!first || later.length === 0) return rows;
  const model = shapeOf(first);
  const aligned = new Map<Row, Row>();
  for (const table of later) {
    const move = findMove(table, model);
    if (move) for (const row of table) aligned.set(row, moved(row, move));
  }
  return rows.map((row) => aligned.get(row) ?? row);
}
