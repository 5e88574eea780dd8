import { scriptOf } from '../languages/scripts';
import {
  filledCells,
  isAfterGap,
  isBoldRow,
  isLine,
  isTyped,
  isWide,
  textOf,
  type Row,
} from '../table';
import { NUMBER, PHONETIC, profileColumns, QUESTION, type Profile } from './columns';
import { isForm, isInCapitals } from './headings';
import { LONGEST_NAME, readLabel, type Label } from './labels';
import { commonest, matching, ramp, share } from '../measures';
import { lengthOfSeries } from './series';
import { rank, type Evidence, type Weighed } from './weigh';

const ROWS_SEARCHED = 12;
const ROWS_COMPARED = 50;

interface Candidate {
  row: Row;
  above: Row[];
  below: Row[];
  names: string[];
  labels: Label[];
  /** The columns below it, each with its cell in this row. */
  columns: { name: string; column: Profile }[];
}

/** The most that any column shows of this, held back where there are few rows to compare. */
function inAColumn(measure: (name: string, column: Profile) => number | boolean) {
  return ({ columns }: Candidate): number =>
    Math.max(
      0,
      ...columns
        .filter(({ name }) => name !== '')
        .map(
          ({ name, column }) => Number(measure(name, column)) * ramp(column.filled.length, 0, 4),
        ),
    );
}

const meaningsOf = ({ labels }: Candidate): number =>
  new Set(labels.map(({ meaning }) => meaning)).size;

/** Those that head words. A translator's saved words have the two languages in every row. */
function languagesIn({ columns }: Candidate): number {
  const languages = columns.flatMap(({ name, column }) => {
    const label = readLabel(name);
    if (!label?.isSure || !label.language || name.length <= 3) return [];
    const isOneOfMany = share(column.filled, (text) => !!readLabel(text)?.language) > 0.2;
    return isOneOfMany ? [] : label.language;
  });
  return new Set(languages).size;
}

/** Taking a card for a header loses it, so a header needs evidence. No header scores 0. */
const OF_A_HEADER: Evidence<Candidate> = {
  mostRowsAreCards: [-2.5, () => true],
  wasSeveralLines: [-6, ({ row }) => row.lastNumber !== undefined],
  isMarkedSo: [5, ({ row }) => row.kind === 'HEADER'],
  hasKnownNames: [
    3,
    ({ labels, names }) =>
      labels.reduce((sum, { isSure }) => sum + (isSure ? 1 : 0.6), 0) / names.length,
  ],
  // Of two cells, one may just translate the other.
  namesASide: [
    1.5,
    ({ labels, names }) =>
      names.length !== 2 &&
      labels.some(({ isSure, role }) => isSure && /front|back|side/.test(role)),
  ],
  namesALanguage: [1.5, (candidate) => languagesIn(candidate) === 1],
  namesTwoLanguages: [9.5, (candidate) => languagesIn(candidate) > 1],
  namesSeveralThings: [2.5, (candidate) => meaningsOf(candidate) > 1],
  translatesOneWord: [
    -4,
    (candidate) =>
      candidate.labels.filter(({ role }) => role !== 'bookkeeping').length > 1 &&
      meaningsOf(candidate) < 2,
  ],
  isALoneCell: [
    -1.5,
    ({ names, labels }) => names.length === 1 && !(labels[0]?.role === 'front' && labels[0].isSure),
  ],
  hasCapitalsOverNone: [
    2.4,
    ({ names, columns, below }) =>
      names.every((name) => !/^\p{Ll}/u.test(name)) &&
      Math.max(0, ...columns.map(({ name, column }) => capitalOverNone(name, column))) *
        ramp(below.length, 0, 8) *
        (1 - matching(names, / /) / 2),
  ],
  isInCapitalsOverNone: [
    3.5,
    ({ names, columns }) =>
      names.length > 1 &&
      names.every(isInCapitals) &&
      columns.every(({ column }) => !column.filled.some(isInCapitals)),
  ],
  isAWordOverCapitals: [
    2,
    inAColumn(
      (name, { filled }) => /\p{Ll}{3}/u.test(name) && matching(filled, /^\p{Lu}+$/u) > 0.95,
    ),
  ],
  isBoldOverPlain: [3, ({ row, below }) => isBoldRow(row) && share(below, isBoldRow) < 0.3],
  isAWordOverNumbers: [
    4,
    inAColumn((name, { numbers, codes, filled }) =>
      /\d/.test(name) || filled.includes(name) ? 0 : Math.max(numbers, codes),
    ),
  ],
  isInAnotherScript: [
    3.5,
    (candidate) => isInOneScript(candidate.names) && inAColumn(isInAnotherScript)(candidate),
  ],
  isNoneOfAFewValues: [
    2,
    inAColumn((name, column) => (column.filled.includes(name) ? 0 : isGrammarOrLabel(column))),
  ],
  isShortOverLong: [
    1.6,
    inAColumn((name, { filled }) =>
      ramp(
        share(filled, (text) => isFarLonger(text, name)),
        0.6,
        0.9,
      ),
    ),
  ],
  asksNothingOverQuestions: [
    1.5,
    inAColumn((name, { questions }) => !/[?？]/.test(name) && ramp(questions, 0.6, 0.9)),
  ],
  namesASeries: [
    4,
    ({ names }) =>
      names.some((_, at) => lengthOfSeries(names, at) > (names[at]?.length === 1 ? 2 : 1)),
  ],
  isWrittenAsCode: [2, ({ names }) => names.some((name) => /^[a-z]+(_[a-z\d]+)+$/i.test(name))],
  isOneOfAFewValues: [
    -3,
    inAColumn(
      (name, { filled, repetition }) => filled.includes(name) && !readLabel(name) && repetition,
    ),
  ],
  fillsItsColumn: [
    -5,
    inAColumn((name, { filled }) => share(filled, (text) => text === name) > 0.25),
  ],
  asksAsItsColumnDoes: [
    -6,
    inAColumn((name, { questions }) => QUESTION.test(name) && ramp(questions, 0.2, 0.6)),
  ],
  holdsSounds: [-4, inAColumn((name, { phonetics }) => PHONETIC.test(name) && phonetics)],
  holdsNumbers: [-5, ({ names }) => Math.min(1, 2 * matching(names, NUMBER))],
  holdsSentences: [
    -5,
    ({ names }) =>
      Math.min(1, 2 * share(names, (name) => name.length > LONGEST_NAME && !readLabel(name))),
  ],
  repeatsARowAbove: [
    -9,
    ({ names, above }) => above.some((row) => filledCells(row).join() === names.join()),
  ],
  // Row numbers, or what each row of a grid is about.
  leavesTheFirstColumnUnnamed: [
    3,
    ({ columns, names }) =>
      columns.some(
        ({ name, column }, at) =>
          name === '' &&
          (column.counting === 1 ||
            (at === 0 && names.length > Math.max(2, columns.length - 3) && column.fullness === 1)),
      ),
  ],
  headsEmptyColumns: [
    3,
    ({ names, below }) =>
      names.length > 2 && below.length === 0 && readLabel(names[0] ?? '') !== undefined,
  ],
  // The upper line of a header names only groups of columns.
  namesFewerThanTheNextRow: [
    -3,
    ({ names, below: [next] }) =>
      next !== undefined &&
      filledCells(next).length > 1.5 * names.length &&
      filledCells(next).some((name) => readLabel(name)?.isSure),
  ],
  hasRowsAbove: [-1, ({ above }) => above.some(isWide)],
};

function capitalOverNone(name: string, { filled }: Profile): number {
  return /^\p{Lu}/u.test(name) ? ramp(matching(filled, /^\p{Ll}/u), 0.83, 0.97) : 0;
}

/** A card with a foreign word in it has several. */
function isInOneScript(names: string[]): boolean {
  const words = names.flatMap((name) => name.slice(0, LONGEST_NAME).split(' '));
  return new Set(words.map(scriptOf).filter(Boolean)).size === 1;
}

/** Loan words such as `OK` and `CD` are written in capitals. */
function isInAnotherScript(name: string, { filled }: Profile): boolean {
  const script = scriptOf(name);
  if (script === '' || /^[A-Z\d]{1,4}$/.test(name)) return false;
  return filled.every((text) => scriptOf(text) !== script) && matching(filled, /\p{L}/u) > 0.5;
}

/** A value that comes only once is nothing special, unless the others all come often. */
function isGrammarOrLabel({ filled, genders, wordClasses }: Profile): number {
  return Math.max(genders, wordClasses, ramp(filled.length / new Set(filled).size, 3, 8));
}

function isFarLonger(text: string, name: string): boolean {
  return text.length > 1.5 * name.length && text.split(' ').length > name.split(' ').length + 1;
}

/** Titles are narrower than the header, or an empty row sets them apart. */
function standsBelowCards(row: Row, above: Row[]): boolean {
  const names = filledCells(row);
  const cards = above.filter(
    (other) => !other.kind && !isForm(other) && filledCells(other).length >= names.length,
  );
  const lines = above.filter(isLine);
  if (above.filter((other) => isWide(other) && isTyped(other)).length > 3) return true;
  const followsAGap = names.length > 1 && isAfterGap(row, above.at(-1));
  if (isLine(row)) {
    return lines.some((line) => filledCells(line).length >= names.length);
  }
  return cards.length > (followsAGap ? 5 : 0);
}

/** The rows that could be the header, and null for none. */
export function rankHeaders(rows: Row[]): Weighed<Row | null>[] {
  // A document may have pages of prose above its table.
  const start = Math.max(0, rows.findIndex(isWide));
  const candidates = rows.slice(start, start + ROWS_SEARCHED).flatMap((row, offset) => {
    const index = start + offset;
    const names = filledCells(row);
    const above = rows.slice(0, index);
    const next = rows.slice(index + 1, index + 1 + ROWS_COMPARED);
    const below = isWide(row)
      ? next.filter((other) => isWide(other) && other.kind !== 'HEADER')
      : next;
    const labels = names.flatMap((name) => readLabel(name) ?? []);
    const canHead = isWide(row) || (index === 0 && names.length === 1);
    // A title such as `Cells: key words` names no columns.
    const isTitle =
      isLine(row) && names.length === 2 && labels.filter(({ isSure }) => isSure).length < 2;
    if (
      !canHead ||
      isTitle ||
      row.kind === 'DETAIL' ||
      isForm(row) ||
      row.kind === 'HEADING' ||
      standsBelowCards(row, above)
    )
      return [];
    const columns = profileColumns(below).map((column) => ({
      name: textOf(row.cells[column.index]),
      column,
    }));
    return { row, above, below, names, labels, columns };
  });
  const ranked = rank(OF_A_HEADER, candidates).map(({ guess, score }) => ({
    guess: guess.row,
    score,
  }));
  return [{ guess: null, score: 0 }, ...ranked.slice(0, 1)].sort((a, b) => b.score - a.score);
}

/** Told that there is a header, the first row that is as wide as most. */
export function firstFullRow(rows: Row[]): Row | null {
  const widths = rows.slice(0, ROWS_COMPARED).map((row) => filledCells(row).length);
  const least = Math.min(2, commonest(widths.slice(1)) ?? 1);
  return rows.find((row) => filledCells(row).length >= least) ?? null;
}
