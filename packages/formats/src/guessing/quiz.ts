import { textOf, type Table } from '../table';
import type { TableLayout } from './guess-layout';
import { share } from '../measures';
import { lengthOfSeries, MARKS } from './series';

/** The keys that stand for the options in turn, where the column holds such keys. */
function keysIn(filled: string[], count: number): string | undefined {
  const fits = (keys: string): boolean =>
    filled.length > 0 &&
    filled.every((text) => text.length === 1 && keys.includes(text.toLowerCase()));
  // Numbers that could count from 0 or from 1 say nothing.
  const fitting = [...MARKS, '01234567'].map((keys) => keys.slice(0, count)).filter(fits);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** In a multiple-choice quiz whose answer is a letter or a number, puts that option in its place. */
export function withAnswersSpeltOut(table: Table, layout: TableLayout): Table | undefined {
  const { names, columns, otherRows } = layout;
  const start = names.findIndex((_, index) => lengthOfSeries(names, index) > 2);
  const count = lengthOfSeries(names, start);
  const isOption = (index: number): boolean => index >= start && index < start + count;
  const answer = columns.find(({ index, label }) => label?.role === 'back' && !isOption(index));
  if (start === -1 || !answer) return undefined;

  const options = columns.filter(({ index }) => isOption(index));
  const isSpelt = share(
    answer.texts,
    (text, row) => text !== '' && options.some(({ texts }) => texts[row] === text),
  );
  const keys = isSpelt > 0.9 ? '' : keysIn(answer.filled, count);
  if (keys === undefined) return undefined;
  const rows = table.rows.map((row) => {
    const key = textOf(row.cells[answer.index]).toLowerCase();
    const isKey = key.length === 1 && keys.includes(key) && !otherRows.has(row);
    const option = isKey ? row.cells[start + keys.indexOf(key)] : undefined;
    return option ? { ...row, cells: row.cells.with(answer.index, option) } : row;
  });
  return { ...table, rows, roles: { backColumn: answer.index } };
}
