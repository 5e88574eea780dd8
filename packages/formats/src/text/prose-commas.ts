// Commas and semicolons that belong to a cell, in a table whose writer quoted nothing.
import { commonest, share } from '../measures';

const SAMPLE_ROWS = 200;

const followsASpace = (cell = ''): boolean => /^ +\S/.test(cell);
const isTight = (cell = ''): boolean => /^\S/.test(cell);

/**
 * The number of columns, where cells past it are prose, as in `gehen,to go, to walk`. Undefined
 * where a space after the separator is the writer's habit, and so shows nothing.
 */
export function countColumns(rows: Iterable<string[]>): number | undefined {
  const sample: string[][] = [];
  for (const cells of rows) if (cells.length > 1 && sample.push(cells) === SAMPLE_ROWS) break;
  const isPair = (cells: string[]): boolean =>
    cells.length === 2 || (isTight(cells[1]) && cells.slice(2).every(followsASpace));
  if (share(sample, isPair) >= 0.5 && !sample[0]?.slice(2).some(isTight)) return 2;
  const widths = sample.map(
    (cells) => 1 + cells.slice(1).filter((cell) => !followsASpace(cell)).length,
  );
  const width = commonest(widths) ?? 0;
  const isUsual = share(widths, (one) => one === width) > 0.9;
  return width > 2 && isUsual && sample.some(({ length }) => length === width) ? width : undefined;
}

function asPair(cells: string[], separator: string): string[] {
  const backStart = Math.max(
    1,
    cells.findIndex((cell, index) => index > 0 && isTight(cell)),
  );
  let backEnd = backStart + 1;
  while (followsASpace(cells[backEnd])) backEnd++;
  const join = (from: number, to: number): string => cells.slice(from, to).join(separator);
  return [join(0, backStart), join(backStart, backEnd), ...cells.slice(backEnd)];
}

function withProseJoined(cells: string[], separator: string): string[] {
  const joined: string[] = [];
  for (const cell of cells)
    joined.push(joined.length > 0 && followsASpace(cell) ? joined.pop() + separator + cell : cell);
  return joined;
}

/** Puts them back in each row that has too many cells. */
export function* rejoin(
  rows: Iterable<string[]>,
  separator: string,
  width: number,
): Generator<string[]> {
  for (const cells of rows) {
    if (cells.length <= width) yield cells;
    else if (width === 2) yield asPair(cells, separator);
    else {
      const joined = withProseJoined(cells, separator);
      yield joined.length === width ? joined : cells;
    }
  }
}
