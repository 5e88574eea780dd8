// A multiple-choice quiz, whose answer is the letter or number of an option, or a mark on one.
import { textOf, type Cell, type Row, type Table } from '../table';
import type { Profile } from '../guessing/columns';
import { guessRoles, type TableLayout } from '../guessing/guess-layout';
import { sampleOf, share } from '../measures';
import { joinCells } from '../lines';
import { bareOption, isMarkedRight, keysOf } from './marked-options';
import { findOptions, type Options } from './find-options';
import { MARKS } from '../guessing/series';

const SAMPLE_ROWS = 100;

interface Answers {
  column: number;
  of(row: Row): Cell | undefined;
}

/** The keys that stand for the options in turn. None where the answers are spelt out already. */
function keysIn({ index, label }: Profile, options: Options, sample: Row[]): string | undefined {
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
  // But options that are named from 1 are counted so, unless the key is called an index.
  if (options.countFromOne && !label?.meaning.includes('index') && fitting.length > 1)
    return MARKS[1];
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
  const hasQuestions = others.some(
    ({ label, questions }) => questions > 0.4 || label?.meaning === 'question',
  );
  const isSpelt = (column: Profile): boolean => keysIn(column, options, sample) === '';
  // With no name, a column of small numbers may as well be a level, unless it is the only one.
  const unnamed = others
    .filter(({ label, counting, fullness }) => !label && counting < 1 && fullness > 0.8)
    .filter((column) => hasQuestions || isSpelt(column));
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
