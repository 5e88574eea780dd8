// Where a table keeps the options of its questions.
import { wordiness, type Profile } from '../guessing/columns';
import type { TableLayout } from '../guessing/guess-layout';
import { lengthOfSeries } from '../guessing/series';
import { share } from '../measures';
import { textOf, type Cell, type Row } from '../table';
import { keysOf } from './marked-options';
import { letteredOptions, optionsIn } from './options-in-a-cell';

const FEWEST_OPTIONS = 3;
export const MOST_OPTIONS = 8;

export interface Options {
  columns: number[];
  of(row: Row): Cell[];
  /** Where a header tells them apart by letters or by numbers. */
  namedBy?: 'LETTERS' | 'NUMBERS';
}

function inColumns(columns: number[]): Options {
  return { columns, of: ({ cells }) => columns.map((index) => cells[index] ?? '') };
}

/** Under a name for them, or lettered at the end of the question. */
function inCell({ index, label }: Profile): Options | undefined {
  const textIn = (row: Row): string => textOf(row.cells[index]);
  if (label?.meaning === 'question')
    return { columns: [], of: (row) => letteredOptions(textIn(row)) };
  const isNamed = label?.role === 'aside' && label.meaning.includes('option');
  return isNamed ? { columns: [index], of: (row) => optionsIn(textIn(row)) } : undefined;
}

/** Columns side by side, which take turns at repeating another. */
function repeatedBy(answer: Profile, columns: Profile[]): number[] {
  const hits = (column: Profile): number =>
    share(answer.texts, (text, row) => text !== '' && text === column.texts[row]);
  const options = columns.filter((one) => one !== answer && hits(one) > 0 && hits(one) < 0.8);
  const isAlways = options.reduce((sum, column) => sum + hits(column), 0) > 0.85;
  const isOutside =
    options.every(({ index }) => index < answer.index) ||
    options.every(({ index }) => index > answer.index);
  return isAlways && isOutside && options.length >= FEWEST_OPTIONS
    ? options.map(({ index }) => index)
    : [];
}

/** In columns that are named in a series, all in one cell, or after the question. */
export function findOptions({ names, columns }: TableLayout, sample: Row[]): Options | undefined {
  const start = names.findIndex((_, index) => lengthOfSeries(names, index) >= FEWEST_OPTIONS);
  if (start !== -1)
    return {
      ...inColumns(Array.from({ length: lengthOfSeries(names, start) }, (_, at) => start + at)),
      namedBy: /1/.test(names[start] ?? '') ? 'NUMBERS' : 'LETTERS',
    };

  const inOneCell = columns
    .flatMap((column) => inCell(column) ?? [])
    .find(({ of }) => share(sample, (row) => of(row).length > 1) > 0.3);
  if (inOneCell) return inOneCell;

  const question = columns.findIndex(({ questions }) => questions > 0.4);
  const after = question === -1 ? [] : columns.slice(question + 1);
  const isKey = ({ filled }: Profile): boolean =>
    share(filled, (text) => keysOf(text).length > 0) > 0.9;
  const near = columns.length > 2 * MOST_OPTIONS ? [] : columns;
  const options =
    near
      .filter(({ numbers }) => question !== -1 || numbers === 0)
      .map((answer) => repeatedBy(answer, near))
      .find(({ length }) => length > 0) ??
    after
      .filter(
        (column) => !isKey(column) && !column.label && wordiness(column) + column.numbers > 0.3,
      )
      .map(({ index }) => index);
  return options.length >= FEWEST_OPTIONS && options.length <= MOST_OPTIONS
    ? inColumns(options)
    : undefined;
}
