import { scriptOf } from '../languages/scripts';
import { filledCells, isAfterGap, isBoldRow, isWide, type Row } from '../table';
import { NUMBER, PHONETIC, QUESTION, WORD_CLASS, type Profile } from './columns';
import { isInCapitals } from './headings';
import { LONGEST_NAME, readLabel, type Label } from './labels';
import { countWords, matching, median, ramp, share } from '../measures';
import { lengthOfSeries } from './series';
import { rank, type Evidence, type Weighed } from './weigh';

export const ROWS_COMPARED = 50;
/** `OK` and `CD` are in Latin capitals in any list. */
const ACRONYM = /^[A-Z\d]{1,4}$/;

export interface Candidate {
  row: Row;
  above: Row[];
  next?: Row;
  /** Without its own copies. */
  below: Row[];
  /** Whether a copy of it starts a later table. */
  comesAgain: boolean;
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
  // Of two cells, one may just translate the other, and `word` may start a week's spellings.
  namesASide: [
    1.5,
    ({ labels, names, below }) =>
      (names.length > 2 || (names.length === 1 && below.length === ROWS_COMPARED)) &&
      labels.some(({ isSure, role }) => isSure && /front|back|side/.test(role)),
  ],
  startsWithTheFront: [
    0.8,
    ({ names, labels }) =>
      names.length === 2 && labels.length === 1 && /^(Term|Front|Question)s?$/.test(names[0] ?? ''),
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
    4.3,
    ({ names, columns }) =>
      names.length > 1 &&
      names.every(isInCapitals) &&
      !names.every((name) => ACRONYM.test(name)) &&
      columns.every(({ column }) => share(column.filled, isInCapitals) < 0.15),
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
  // As `Noun` is, above `Verb` and `Adverb`.
  isOneOfManyNames: [
    -3,
    inAColumn(
      (name, { filled }) =>
        !!readLabel(name) &&
        share(filled, (text) => !!readLabel(text)?.isSure && !readLabel(text)?.language) > 0.5,
    ),
  ],
  holdsSounds: [-4, inAColumn((name, { phonetics }) => PHONETIC.test(name) && phonetics)],
  holdsAWordClass: [
    -4,
    inAColumn((name, { wordClasses }) => name.length > 1 && WORD_CLASS.test(name) && wordClasses),
  ],
  isInTheScriptsOfItsColumns: [
    -1.5,
    ({ names, labels, columns }) =>
      !labels.some(({ isSure }) => isSure) &&
      !isInOneScript(names) &&
      columns.every(({ name, column }) => name === '' || scriptOf(name) === column.script),
  ],
  hasAnExample: [
    -3,
    ({ names: [word = '', ...others] }) =>
      others.some((text) => countWords(text) > 4 && text.split(' ', LONGEST_NAME).includes(word)) &&
      /^\p{Ll}/u.test(word),
  ],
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
  isATitleSetApart: [
    -9,
    ({ row, names, next, below }) =>
      isAfterGap(next, row) &&
      !names.every((name) => readLabel(name)?.isSure) &&
      names.length === 2 &&
      median(below.map((other) => filledCells(other).length)) > 2,
  ],
  headsALaterPart: [1.5, ({ comesAgain, above }) => comesAgain && above.filter(isWide).length < 3],
  repeatsItself: [
    3,
    ({ names }) =>
      names.length > 3 && names[0] !== names[1] && new Set(names).size <= names.length / 2,
  ],
};

function capitalOverNone(name: string, { filled }: Profile): number {
  return /^\p{Lu}/u.test(name) && !ACRONYM.test(name)
    ? ramp(matching(filled, /^\p{Ll}/u), 0.87, 1)
    : 0;
}

/** A card with a foreign word in it has several. */
function isInOneScript(names: string[]): boolean {
  const words = names.flatMap((name) => name.slice(0, LONGEST_NAME).split(' '));
  return new Set(words.map(scriptOf).filter(Boolean)).size === 1;
}

function isInAnotherScript(name: string, { filled }: Profile): boolean {
  const script = scriptOf(name);
  if (script === '' || ACRONYM.test(name)) return false;
  return filled.every((text) => scriptOf(text) !== script) && matching(filled, /\p{L}/u) > 0.5;
}

/** A value that comes only once is nothing special, unless the others all come often. */
function isGrammarOrLabel({ filled, genders, wordClasses }: Profile): number {
  return Math.max(genders, wordClasses, ramp(filled.length / new Set(filled).size, 3, 8));
}

function isFarLonger(text: string, name: string): boolean {
  return text.length > 1.5 * name.length && text.split(' ').length > name.split(' ').length + 1;
}

export function rankAsHeaders(candidates: Candidate[]): Weighed<Candidate>[] {
  return rank(OF_A_HEADER, candidates);
}
