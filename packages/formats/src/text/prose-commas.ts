import { share } from '../measures';

/** Whether the cells past the second are prose, as in `gehen,to go, to walk`, rather than columns. */
export function isTwoColumns(rows: Iterable<string[]>): boolean {
  const sample: string[][] = [];
  for (const cells of rows) if (cells.length > 1 && sample.push(cells) === 200) break;
  const isPair = (cells: string[]): boolean =>
    cells.length === 2 || (/^\S/.test(cells[1] ?? '') && cells.slice(2).every(followsASpace));
  return share(sample, isPair) >= 0.5 && !sample[0]?.slice(2).some((cell) => /^\S/.test(cell));
}

/** Puts back the commas or semicolons that belong to a side of a two-column list. */
export function* rejoin(rows: Iterable<string[]>, separator: string): Generator<string[]> {
  for (const cells of rows) {
    if (cells.length <= 2) {
      yield cells;
      continue;
    }
    const tight = cells.findIndex((cell, index) => index > 0 && /^\S/.test(cell));
    const backStart = Math.max(tight, 1);
    let backEnd = backStart + 1;
    while (followsASpace(cells[backEnd] ?? '')) backEnd++;
    const join = (from: number, to: number): string => cells.slice(from, to).join(separator);
    yield [join(0, backStart), join(backStart, backEnd), ...cells.slice(backEnd)];
  }
}

function followsASpace(cell: string): boolean {
  return /^ +\S/.test(cell);
}
