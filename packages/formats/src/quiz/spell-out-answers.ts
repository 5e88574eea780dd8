// A multiple-choice quiz, whose answer is the letter or number of an option, or a mark on one.
import { isAllBold, isFilled, textOf, type Cell, type Row, type Table } from '../table';
import type { Profile } from '../guessing/columns';
import { guessRoles, type TableLayout } from '../guessing/guess-layout';
import { firstFreeColumn, withCell, type Reworked } from '../guessing/reworked';
import { countWords, sampleOf, share } from '../measures';
import { joinCells } from '../lines';
import { bareOption, isMarkedRight, keysOf } from './marked-options';
import { FEWEST_OPTIONS, findOptions, isNamedAsAnOption, type Options } from './find-options';
import { LETTERS, MARKS, NUMBERS } from '../guessing/series';

const SAMPLE_ROWS = 100;

/** Of so many questions, one would have its first option right. */
const ENOUGH_WITHOUT_ZERO = 10;

type AnswerOf = (row: Row) => Cell | undefined;

interface Answers {
  /** Where they take the place of their keys. */
  column?: number;
  of: AnswerOf;
  /** Others that are about as likely. */
  rival?: AnswerOf;
}

/** `②` is 2, and a header may have letters of its own. */
function keysFor(answer: string, { marks = '' }: Options): string[] {
  const key = answer.toLowerCase();
  return key.length === 1 && marks.includes(key) ? [key] : keysOf(answer.normalize('NFKC'));
}

/**
 * Each series of keys that could stand for the options in turn, the likelier first. The empty one,
 * where the answers are spelt out already.
 */
function keysIn({ index, label }: Profile, options: Options, sample: Row[]): string[] {
  const asked = sample
    .map((row) => ({ answer: textOf(row.cells[index]), texts: options.of(row).map(textOf) }))
    .filter(({ answer, texts }) => answer !== '' && texts.some(Boolean));
  const isSpelt = ({ answer, texts }: (typeof asked)[number]): boolean => texts.includes(answer);
  if (share(asked, isSpelt) > 0.85) return [''];
  const keyed = asked.filter(({ answer }) => keysFor(answer, options).length > 0);
  if (keyed.length === 0 || keyed.length < asked.length / 2) return [];
  const fits = (keys: string): boolean =>
    keyed.every(({ answer, texts }) =>
      keysFor(answer, options).every((key) => keys.slice(0, texts.length).includes(key)),
    );
  const fitting = [...new Set([options.marks ?? '', ...MARKS])].filter(fits);
  if (label?.meaning.includes('index'))
    return fitting.filter((keys) => keys !== NUMBERS || fitting.length === 1);
  const isSure = fitting[0] === options.marks || keyed.length >= ENOUGH_WITHOUT_ZERO;
  return isSure ? fitting.slice(0, 1) : fitting;
}

function answersByKey(
  { columns }: TableLayout,
  options: Options,
  sample: Row[],
): Answers | undefined {
  const others = columns.filter(({ index }) => !options.columns.includes(index));
  const named = others.filter(({ label }) => /\banswer\b/.test(label?.meaning ?? ''));
  const spelt = named.filter(({ label }) => label?.role === 'back');
  const hasQuestions = others.some(
    ({ label, questions }) => questions > 0.4 || label?.meaning === 'question',
  );
  const withKeys = (column: Profile): { column: number; series: string[] }[] => {
    const series = keysIn(column, options, sample);
    return series.length > 0 && column.fullness > 0 ? [{ column: column.index, series }] : [];
  };
  // With no such name, a column of small numbers may as well be a level, unless it is the only one.
  const unnamed = others
    .filter(({ label }) => !label || /\b(option|key|value)\b/.test(label.meaning))
    .filter(({ counting, fullness }) => counting < 1 && fullness > 0.8)
    .filter(
      ({ filled, numbers }) => numbers === 0 || filled.length === 1 || new Set(filled).size > 1,
    )
    .flatMap(withKeys)
    .filter(({ series }) => hasQuestions || series[0] === '');
  const lettered = unnamed.filter(({ series }) => series[0] === LETTERS);
  const [only] = [unnamed, lettered].find(({ length }) => length === 1) ?? [];
  const [found = spelt.length === 0 ? only : undefined] = named.flatMap(withKeys);
  // A key that cannot be read stays as it is, which is better than the first option.
  const { column = spelt[0]?.index, series: [keys = '', otherKeys] = [] } = found ?? {};
  if (column === undefined) return undefined;
  const by =
    (series: string): AnswerOf =>
    (row) => {
      const chosen = keysFor(textOf(row.cells[column]), options).map(
        (key) => options.of(row)[series.indexOf(key)],
      );
      if (chosen.length > 0 && chosen.every((cell): cell is Cell => Boolean(cell)))
        return chosen.length > 1 ? joinCells(chosen) : chosen[0];
      // An open question among them has its answer in a column of its own.
      return [column, ...spelt.map(({ index }) => index)].map((at) => row.cells[at]).find(Boolean);
    };
  return { column, of: by(keys), rival: otherKeys === undefined ? undefined : by(otherKeys) };
}

/** By a sign, or by being the only one in bold. */
function answersByMark(options: Options, sample: Row[]): Answers | undefined {
  const rightBy = [(cell: Cell): boolean => isMarkedRight(textOf(cell)), isAllBold]
    .map((isRight) => (row: Row) => options.of(row).filter(isRight).map(textOf))
    .find((rightIn) => share(sample, (row) => rightIn(row).length === 1) >= 0.7);
  return rightBy && { of: (row) => rightBy(row).map(bareOption).join('\n') };
}

/** With no key, the first option may be the right one throughout, or the key may be kept elsewhere. */
function firstOptions({ columns }: TableLayout, options: Options): Answers | undefined {
  const [column] = options.columns;
  const isAsked =
    columns.some(({ label }) => label?.meaning === 'question') &&
    columns.some((one) => one.index === column && isNamedAsAnOption(one));
  return isAsked && options.marks && options.columns.length >= FEWEST_OPTIONS
    ? { column, of: (row) => options.of(row)[0], rival: (row) => options.of(row)[1] }
    : undefined;
}

/** A quiz program's template explains each column below its name, and so has a sentence for a key. */
function findInstructions([first, ...others]: Row[], { column }: Answers): Row | undefined {
  const keyIn = ({ cells }: Row): string => textOf(cells[column ?? -1]);
  const isKeyed = share(others, (row) => keysOf(keyIn(row)).length > 0) > 0.7;
  return first && isKeyed && countWords(keyIn(first)) > 3 && first.cells.every(isFilled)
    ? first
    : undefined;
}

/** Puts the right option in the place of each answer, and says which columns are the sides. */
export function withAnswersSpeltOut(table: Table, layout: TableLayout): Reworked | undefined {
  const { names, columns, otherRows } = layout;
  const sample = sampleOf(SAMPLE_ROWS, table.rows).filter((row) => !otherRows.has(row));
  const options = findOptions(layout, sample);
  const answers =
    options &&
    (answersByMark(options, sample) ??
      answersByKey(layout, options, sample) ??
      firstOptions(layout, options));
  if (!options || !answers) return undefined;

  const free = firstFreeColumn(table);
  const { column: backColumn = free, of, rival } = answers;
  const spellOut = (row: Row): Row =>
    withCell(rival ? withCell(row, free, rival(row)) : row, backColumn, of(row));
  const instructions = findInstructions(sample, answers);
  const rows = table.rows.map((row): Row => {
    if (row === instructions) return { ...row, kind: 'DETAIL' };
    return otherRows.has(row) ? row : spellOut(row);
  });
  const others = columns.filter(({ index }) => !options.columns.includes(index));
  // However far from its place a question stands, it is not a language or a level.
  const varied = others.filter(
    ({ index, filled }) => new Set(filled).size ** 2 >= filled.length && index !== backColumn,
  );
  const { frontColumn } = guessRoles(
    varied.length > 0 ? varied : others,
    { backColumn },
    names,
  ).roles;
  const reworked = { ...table, rows, roles: { frontColumn, backColumn } };
  if (!rival) return { table: reworked };
  const metadataColumns = [...(table.metadataColumns ?? []), free];
  return { table: { ...reworked, metadataColumns }, otherBack: free };
}
