// A multiple-choice quiz, whose answer is only the letter or number of an option.
import { textOf, type Cell, type Row, type Table } from '../table';
import type { Profile } from './columns';
import type { TableLayout } from './guess-layout';
import { sampleOf, share } from '../measures';
import { optionsIn } from './options-in-a-cell';
import { lengthOfSeries, MARKS } from './series';

const SAMPLE_ROWS = 100;
/** `b`, `B)`, `2` or `Option 2`. */
const KEY = /^(?:(?:option|choice|answer)[ _]?|\()?([a-h\d])[.)]?$/i;

interface Options {
  columns: number[];
  of(row: Row): Cell[];
}

const keyOf = (cell?: Cell): string | undefined => KEY.exec(textOf(cell))?.[1]?.toLowerCase();

function inColumns(columns: number[]): Options {
  return { columns, of: ({ cells }) => columns.map((index) => cells[index] ?? '') };
}

/** In columns that are named in a series, all in one cell, or between a question and the last column. */
function findOptions({ names, columns }: TableLayout, sample: Row[]): Options | undefined {
  const start = names.findIndex((_, index) => lengthOfSeries(names, index) > 2);
  if (start !== -1)
    return inColumns(Array.from({ length: lengthOfSeries(names, start) }, (_, at) => start + at));

  const inOneCell = columns
    .filter(({ label }) => label?.meaning.includes('option') && label.role === 'aside')
    .map(({ index }) => ({
      columns: [index],
      of: (row: Row) => optionsIn(textOf(row.cells[index])),
    }))
    .find(({ of }) => share(sample, (row) => of(row).length > 1) > 0.3);
  if (inOneCell || names.length > 0) return inOneCell;

  const question = columns.findIndex(({ questions }) => questions > 0.5);
  const between = columns.slice(question + 1, -1).map(({ index }) => index);
  return question !== -1 && between.length > 2 ? inColumns(between) : undefined;
}

/** The keys that stand for the options in turn. None where the answers are spelt out already. */
function keysIn({ index }: Profile, options: Options, sample: Row[]): string | undefined {
  const asked = sample
    .map((row) => ({ answer: textOf(row.cells[index]), texts: options.of(row).map(textOf) }))
    .filter(({ answer, texts }) => answer !== '' && texts.some(Boolean));
  const isSpelt = ({ answer, texts }: (typeof asked)[number]): boolean => texts.includes(answer);
  if (share(asked, isSpelt) > 0.9) return '';
  const keyed = asked.filter(({ answer }) => keyOf(answer));
  const fits = (keys: string): boolean =>
    keyed.every(({ answer, texts }) => keys.slice(0, texts.length).includes(keyOf(answer) ?? ''));
  // Numbers that could count from 0 or from 1 say nothing.
  const fitting = [...MARKS, '01234567'].filter(fits);
  return fitting.length === 1 && keyed.length >= asked.length / 2 ? fitting[0] : undefined;
}

/** Puts the option that each key names in its place. */
export function withAnswersSpeltOut(table: Table, layout: TableLayout): Table | undefined {
  const { names, columns, otherRows } = layout;
  const sample = sampleOf(SAMPLE_ROWS, table.rows).filter((row) => !otherRows.has(row));
  const options = findOptions(layout, sample);
  if (!options) return undefined;
  const answers = (
    names.length > 0 ? columns.filter(({ label }) => label?.role === 'back') : columns.slice(-1)
  )
    .filter(({ index }) => !options.columns.includes(index))
    .map((column) => ({ index: column.index, keys: keysIn(column, options, sample) }));
  const { index, keys } = answers.find(({ keys }) => keys !== undefined) ?? {};
  if (index === undefined || keys === undefined) return undefined;

  const spellOut = (row: Row): Row => {
    const option = options.of(row)[keys.indexOf(keyOf(row.cells[index]) ?? '?')];
    // An open question among them has its answer in a column of its own.
    const written = [index, ...answers.map(({ index }) => index)]
      .map((at) => row.cells[at])
      .find(Boolean);
    const cells = [...row.cells];
    cells[index] = option || written || '';
    return { ...row, cells: Array.from(cells, (cell = '') => cell) };
  };
  const rows = table.rows.map((row) => (otherRows.has(row) ? row : spellOut(row)));
  return { ...table, rows, roles: { backColumn: index } };
}
