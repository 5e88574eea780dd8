// A multiple-choice quiz, whose answer is the letter or number of an option, or a mark on one.
import { textOf, type Cell, type Row, type Table } from '../table';
import { wordiness, type Profile } from './columns';
import { guessRoles, type TableLayout } from './guess-layout';
import { sampleOf, share } from '../measures';
import { joinCells } from '../text/lines';
import { bareOption, isMarkedRight, keysOf } from './marked-options';
import { letteredOptions, optionsIn } from './options-in-a-cell';
import { lengthOfSeries, MARKS } from './series';

const SAMPLE_ROWS = 100;
const FEWEST_OPTIONS = 3;
const MOST_OPTIONS = 8;

interface Options {
  columns: number[];
  of(row: Row): Cell[];
}

interface Answers {
  column: number;
  of(row: Row): Cell | undefined;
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
function findOptions({ names, columns }: TableLayout, sample: Row[]): Options | undefined {
  const start = names.findIndex((_, index) => lengthOfSeries(names, index) >= FEWEST_OPTIONS);
  if (start !== -1)
    return inColumns(Array.from({ length: lengthOfSeries(names, start) }, (_, at) => start + at));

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

/** The keys that stand for the options in turn. None where the answers are spelt out already. */
function keysIn({ index }: Profile, options: Options, sample: Row[]): string | undefined {
  const asked = sample
    .map((row) => ({ answer: textOf(row.cells[index]), texts: options.of(row).map(textOf) }))
    .filter(({ answer, texts }) => answer !== '' && texts.some(Boolean));
  const isSpelt = ({ answer, texts }: (typeof asked)[number]): boolean => texts.includes(answer);
  if (share(asked, isSpelt) > 0.85) return '';
  const keyed = asked.filter(({ answer }) => keysOf(answer).length > 0);
  const fits = (keys: string): boolean =>
    keyed.every(({ answer, texts }) =>
      keysOf(answer).every((key) => keys.slice(0, texts.length).includes(key)),
    );
  // Numbers that could count from 0 or from 1 say nothing.
  const fitting = [...MARKS, '01234567'].filter(fits);
  return fitting.length === 1 && keyed.length >= asked.length / 2 ? fitting[0] : undefined;
}

function answersByKey(
  { columns }: TableLayout,
  options: Options,
  sample: Row[],
): Answers | undefined {
  const others = columns.filter(({ index }) => !options.columns.includes(index));
  const named = others.filter(
    ({ label }) => label?.role === 'back' && /\banswer\b/.test(label.meaning),
  );
  // With no name, a column of small numbers may as well be a level, unless it is the only one.
  const unnamed = others.filter(({ label, counting }) => !label && counting < 1);
  const answers = (named.length > 0 ? named : unnamed).flatMap((column) => {
    const keys = keysIn(column, options, sample);
    return keys === undefined ? [] : { column: column.index, keys };
  });
  // A key that cannot be read stays as it is, which is better than the first option.
  const [{ column = named[0]?.index, keys = '' } = {}] = answers;
  if (column === undefined || (named.length === 0 && answers.length > 1)) return undefined;
  const of = (row: Row): Cell | undefined => {
    const chosen = keysOf(textOf(row.cells[column])).map(
      (key) => options.of(row)[keys.indexOf(key)],
    );
    if (chosen.length > 0 && chosen.every((cell): cell is Cell => Boolean(cell)))
      return chosen.length > 1 ? joinCells(chosen) : chosen[0];
    // An open question among them has its answer in a column of its own.
    return [column, ...named.map(({ index }) => index)].map((at) => row.cells[at]).find(Boolean);
  };
  return { column, of };
}

/** They get a column of their own, after the others. */
function answersByMark(
  { columns }: TableLayout,
  options: Options,
  sample: Row[],
): Answers | undefined {
  const rightIn = (row: Row): string[] => options.of(row).map(textOf).filter(isMarkedRight);
  if (share(sample, (row) => rightIn(row).length === 1) < 0.7) return undefined;
  return {
    column: Math.max(...columns.map(({ index }) => index)) + 1,
    of: (row) => rightIn(row).map(bareOption).join('\n'),
  };
}

/** Puts the right option in the place of each answer, and says which columns are the sides. */
export function withAnswersSpeltOut(table: Table, layout: TableLayout): Table | undefined {
  const { names, columns, otherRows } = layout;
  const sample = sampleOf(SAMPLE_ROWS, table.rows).filter((row) => !otherRows.has(row));
  const options = table.roles ? undefined : findOptions(layout, sample);
  const answers =
    options && (answersByMark(layout, options, sample) ?? answersByKey(layout, options, sample));
  if (!options || !answers) return undefined;

  const spellOut = (row: Row): Row => {
    const cells = [...row.cells];
    cells[answers.column] = answers.of(row) ?? '';
    return { ...row, cells: Array.from(cells, (cell = '') => cell) };
  };
  const rows = table.rows.map((row) => (otherRows.has(row) ? row : spellOut(row)));
  const others = columns.filter(({ index }) => !options.columns.includes(index));
  const { frontColumn } = guessRoles(others, { backColumn: answers.column }, names).roles;
  return { ...table, rows, roles: { frontColumn, backColumn: answers.column } };
}
