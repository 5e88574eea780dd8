// Where a table keeps the options of its questions.
import { wordiness, type Profile } from '../guessing/columns';
import type { TableLayout } from '../guessing/guess-layout';
import { lengthOfSeries, MARKS } from '../guessing/series';
import { share } from '../measures';
import { textOf, type Cell, type Row } from '../table';
import { keysOf } from './marked-options';
import { letteredOptions, optionsIn } from './options-in-a-cell';
import { holdsTicks, isTick } from './ticks';

export const FEWEST_OPTIONS = 3;
export const MOST_OPTIONS = 8;

export interface Options {
  columns: number[];
  of(row: Row): Cell[];
  /** The letter or number of each, where the header gives them one. */
  marks?: string;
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
  const repeating = columns.filter((one) => hits(one) > 0 && hits(one) < 0.8);
  const options = [
    repeating.filter(({ index }) => index < answer.index),
    repeating.filter(({ index }) => index > answer.index),
  ].find(
    (run) => run.length >= FEWEST_OPTIONS && run.reduce((sum, one) => sum + hits(one), 0) > 0.85,
  );
  return options?.map(({ index }) => index) ?? [];
}

/** Each has a column after it that says whether it is right. It is given as a typed quiz marks it. */
function beforeTicks(columns: Profile[]): Options | undefined {
  const options = columns
    .filter((column, at) => {
      const next = columns[at + 1];
      return (
        next?.index === column.index + 1 &&
        column.fullness > 0.5 &&
        !holdsTicks(column) &&
        holdsTicks(next) &&
        next.fullness > 0
      );
    })
    .map(({ index }) => index);
  if (options.length < FEWEST_OPTIONS) return undefined;
  return {
    columns: options.flatMap((index) => [index, index + 1]),
    of: ({ cells }) => options.map((at) => (isTick(cells[at + 1]) ? '✓ ' : '') + textOf(cells[at])),
  };
}

/** Two are enough where they are called options. */
function inASeries({ names, columns }: TableLayout): Options | undefined {
  const first = columns.find(
    (column) =>
      lengthOfSeries(names, column.index) >= (isNamedAsAnOption(column) ? 2 : FEWEST_OPTIONS),
  );
  if (!first) return undefined;
  const length = lengthOfSeries(names, first.index);
  const mark = /\d/.exec(names[first.index] ?? '')?.[0] ?? 'a';
  return {
    ...inColumns(Array.from({ length }, (_, at) => first.index + at)),
    marks: MARKS.find((marks) => marks.startsWith(mark)),
  };
}

/** A key that is the name of its option's column, in whichever alphabet: `Б`, `イ`. */
function namedByAKey({ names, columns }: TableLayout): Options | undefined {
  const letters = columns.filter(({ index }) => /^\P{sc=Latin}$/u.test(names[index] ?? ''));
  const marks = letters.map(({ index }) => names[index]?.toLowerCase()).join('');
  const isKey = ({ texts }: Profile): boolean =>
    share(texts, (text) => text.length === 1 && marks.includes(text.toLowerCase())) > 0.8;
  return letters.length >= FEWEST_OPTIONS && columns.some(isKey)
    ? { ...inColumns(letters.map(({ index }) => index)), marks }
    : undefined;
}

export const isNamedAsAnOption = ({ label }: Profile): boolean =>
  /\b(answer|option)\b/.test(label?.meaning ?? '');

/** In columns that are named or ticked, all in one cell, or after the question. */
export function findOptions(layout: TableLayout, sample: Row[]): Options | undefined {
  const { columns } = layout;
  const named = inASeries(layout) ?? namedByAKey(layout) ?? beforeTicks(columns);
  if (named) return named;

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
