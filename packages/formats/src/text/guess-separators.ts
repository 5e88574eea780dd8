import type { Message } from '@deckwright/deck';
import { isOwnCsvHeader } from '../export/write-csv';
import { profileColumns } from '../guessing/columns';
import { guessLayout, type TableLayout } from '../guessing/guess-layout';
import { commonest, firstOf, matching, ramp, share } from '../guessing/measures';
import { say } from '../guessing/messages';
import { isMarkedHeading, namesASection } from '../guessing/headings';
import { speltDifferently } from '../guessing/relations';
import { closeSecond, rank, type Evidence } from '../guessing/weigh';
import { scriptOf } from '../languages/scripts';
import { filledCells, textOf, tidyCell, type DividedDoubt, type Row } from '../table';
import {
  divide,
  linesIn,
  ONE_COLUMN,
  SAMPLE_LINES,
  SIDES_ON_LINES,
  type Undivided,
} from './divide';
import { findPairing } from './line-pairs';
import { outlineOf } from './lines';
import { findMarker, LEAST_MARKED, withoutMarker } from './list-markers';
import type { Separators } from './one-line';
import { END_OF_BOLD, ownSeparator, SEPARATORS } from './separators';

/** Fewer than the cells that a row may have, so that no trial is refused. */
export const SAMPLE_CHARACTERS = 19_000;
const SAMPLE_COLUMNS = 24;
/** A division that is further behind cannot catch up by its header and sides. */
const WITHIN_REACH = 4.25;
const MOST_FINALISTS = 3;

/** One way to divide the list, tried on its first lines. */
interface Trial extends Separators {
  least: number;
  isPasted: boolean;
  lines: Row[];
  rows: Row[];
  /** The rows that should be cards: no headings, and only the items where there is a list. */
  cards: Row[];
  /** The cells, as they were cut, of those that it divides. */
  divided: string[][];
}

function inRows(test: (cells: string[]) => boolean) {
  return ({ divided }: Trial): number => share(divided, test);
}

function when(signs: string[], shows: (trial: Trial) => number | boolean) {
  return (trial: Trial): number | boolean => signs.includes(trial.columnSeparator) && shows(trial);
}

/** One column scores 0. */
const OF_A_DIVISION: Evidence<Trial> = {
  dividesTheLines: [6, ({ divided, cards, least }) => divided.length / (cards.length || 1) - least],
  isOurExport: [9, ({ rows }) => isOwnCsvHeader(rows[0]?.cells.map(textOf) ?? [])],
  leavesASideEmpty: [
    3,
    when(
      [',', ';', '\t'],
      ({ cards, divided }) =>
        share(cards, ({ cells }) => cells.length > 1) - divided.length / cards.length,
    ),
  ],
  // Programs put no space after a separator, and prose does.
  isPunctuation: [
    -2.6,
    when(
      [',', ';'],
      inRows((cells) => cells.slice(1).every((cell) => !/^\S/.test(cell))),
    ),
  ],
  isADecimalComma: [
    -5,
    when([','], (trial) => inRows(cutsANumber)(trial) * (trial.isPasted ? 1 : 0.3)),
  ],
  isAMinusSign: [-1.5, when([' - '], inRows(cutsASum))],
  isSpacedBar: [
    1.5,
    when(
      ['|'],
      inRows((cells) => cells.some((cell) => cell.endsWith(' '))),
    ),
  ],
  mayBeAHyphen: [-3, when(['-'], ({ divided }) => 1 - ramp(divided.length, 2, 6))],
  mayBeTwoWordsOfOneSide: [
    -2.5,
    when([' '], (trial) => isUnmarkedSpace(trial) * (1 - 0.6 * sidesDiffer(trial))),
  ],
  cutsBracketsOrQuotes: [-4, inRows((cells) => cells.filter(isUnbalanced).length > 1)],
  givesEvenColumns: [1.5, evenness],
  givesRaggedColumns: [-1.5, raggedness],
  givesLongFronts: [-1.5, inRows(([front = '', back = '']) => front.length > 40 + back.length)],
  linesAreMarkedAsSides: [6, when(['\n'], ({ lines }) => findPairing(lines) === 'PREFIX')],
  linesComeInTwos: [3.5, when(['\n'], linesComeInTwos)],
  firstLinesHoldBothSides: [
    -4,
    when(
      ['\n'],
      inRows(([front = '']) => /\s[-–—=→]\s|\S\t\S/.test(front)),
    ),
  ],
  linesTakeTurns: [4.2, when(['\n'], sidesDiffer)],
};

const OF_A_WHOLE_READING: Evidence<Trial & { score: number } & TableLayout> = {
  division: [1, ({ score }) => score],
  hasAHeader: [2, ({ scores, names }) => names.length > 1 && ramp(scores.header, 0, 3)],

  sidesAreNoWords: [-1.5, ({ scores, divided }) => divided.length > 2 && ramp(-scores.sides, 0, 6)],
};

function cutsANumber([first = '', second = '', ...rest]: string[]): boolean {
  return rest.length === 0 && /\d$/.test(first) && /^\d/.test(second);
}

function cutsASum([first = '', second = '']: string[]): boolean {
  return /[\dxyab)]$/.test(first) && /^[\dxyab(]\S* =/.test(second);
}

function isUnbalanced(cell: string): boolean {
  const count = (pattern: RegExp): number => cell.match(pattern)?.length ?? 0;
  return count(/[([（「]/g) !== count(/[)\]）」]/g) || count(/"/g) % 2 === 1;
}

/** Where neither bold nor a change of script sets the two sides apart. */
function isUnmarkedSpace({ divided, lines }: Trial): number {
  const bold = share(lines, ({ cells }) => outlineOf(cells[0]).includes(END_OF_BOLD));
  const alike = share(divided, ([front = '', back = '']) => scriptOf(front) === scriptOf(back));
  return bold > 0.3 ? 0 : alike;
}

function evenness({ divided }: Trial): number {
  const width = commonest(divided.map(({ length }) => length)) ?? 0;
  if (width < 3 || divided.length < 2) return 0;
  return ramp(
    share(divided, ({ length }) => length === width),
    0.6,
    0.95,
  );
}

function raggedness({ divided, columnSeparator }: Trial): number {
  const width = commonest(divided.map(({ length }) => length));
  const odd = share(divided, ({ length }) => length !== width);
  return columnSeparator === '\t' ? 0 : ramp(odd, 0.1, 0.5);
}

function linesComeInTwos({ lines, cards }: Trial): number {
  const isMarked = findPairing(lines) !== 'TURNS';
  return isMarked ? share(cards, (row) => !textOf(row.cells[1]).includes('\n')) : 0;
}

/** Whether the fronts are of one kind and the backs of another. */
function sidesDiffer({ cards }: Trial): number {
  const columns = profileColumns(cards);
  const [front, back] = [columns[0], columns.at(-1)];
  if (!front || !back || cards.length < 2) return 0;
  const isLonger = (text: string, row: number): boolean =>
    text.length > 2 * (front.texts[row] ?? '').length;

  return Math.max(
    speltDifferently(front, back),
    ramp(front.questions - back.questions, 0.4, 0.8),
    Number(front.script !== back.script) * ramp(cards.length, 1, 3),
    ramp(share(back.texts, isLonger), 0.6, 0.9) * ramp(cards.length, 2, 8),
  );
}

/** The start of the list, in whole lines. */
function startOf(list: Undivided): Undivided {
  if ('rows' in list) return { rows: list.rows.slice(0, SAMPLE_LINES) };
  if (list.text.length <= SAMPLE_CHARACTERS) return list;
  const end = list.text.lastIndexOf('\n', SAMPLE_CHARACTERS);
  return { ...list, text: list.text.slice(0, end > 0 ? end : SAMPLE_CHARACTERS) };
}

function tryOut(list: Undivided, lines: Row[], separators: Separators, least: number): Trial {
  const rows = firstOf(SAMPLE_LINES, divide(list, separators, true));
  const isWide = (row: Row): boolean =>
    filledCells(row).filter((text) => /\S/.test(text)).length > 1;
  const isHeading = (row: Row, index: number): boolean => {
    const text = textOf(row.cells[0]);
    const isTitle = index === 0 && rows.length > 2;
    return (
      row.kind === 'HEADING' ||
      (!isWide(row) && (isTitle || isMarkedHeading(text) || namesASection(text)))
    );
  };
  const body = rows.filter((row, index) => !isHeading(row, index));
  const items = body.filter(({ kind }) => kind === 'ITEM');
  const cards = items.length > 0.3 * body.length ? items : body;
  const divided = cards.filter(isWide).map(({ cells }) => cells.map(textOf));
  const isPasted = 'rows' in list || list.isPasted;
  return { ...separators, least, isPasted, lines, rows, cards, divided };
}

function trialsOf(list: Undivided, rowSeparator: string | undefined): Trial[] {
  const written = firstOf(SAMPLE_LINES, linesIn(list, rowSeparator));
  const marker = findMarker(written, LEAST_MARKED.typed);
  const lines = written.map((row) => withoutMarker(row, marker));
  const texts = [...written, ...(marker ? lines : [])].map(({ cells }) => outlineOf(cells[0]));
  const present = SEPARATORS.filter(({ sign, spellings }) =>
    texts.some((text) => spellings?.some((one) => one.test(text)) ?? text.includes(sign)),
  );
  const trials = [{ sign: '', least: 0 }, ...present, ownSeparator(texts)].flatMap((one) =>
    one
      ? tryOut(
          list,
          lines,
          { columnSeparator: one.sign, rowSeparator: rowSeparator ?? '\n' },
          one.least,
        )
      : [],
  );
  if (rowSeparator === undefined) trials.push(tryOut(list, lines, SIDES_ON_LINES, 1.2));
  // Quizlet can put an empty line between cards, so that an answer may have several lines.
  if (rowSeparator === undefined && 'text' in list && hasTabbedBlocks(list.text)) {
    trials.push(tryOut(list, lines, { columnSeparator: '\t', rowSeparator: '\n\n' }, -0.4));
  }
  return trials.filter(
    ({ columnSeparator, divided }) => columnSeparator === '' || divided.length > 0,
  );
}

function hasTabbedBlocks(text: string): boolean {
  const blocks = text.trim().split(/\n\n+/);
  const startsWithItsOnlyTab = /^[^\t\n]*\t(?!")[^\t]*$/;
  return (
    blocks.length > 1 && matching(blocks, startsWithItsOnlyTab) === 1 && matching(blocks, /\n/) > 0
  );
}

function describe({ columnSeparator }: Separators): Message {
  if (columnSeparator === '') return say.noSeparator();
  if (columnSeparator === '\n') return say.sidesOnLines();
  if (columnSeparator === '\t') return say.tabSeparator();
  const separator = columnSeparator.trim();
  return separator ? say.otherSeparator({ separator }) : say.spaceSeparator();
}

function tidy(rows: Row[]): Row[] {
  return rows
    .map((row) => ({
      ...row,
      cells: row.cells.slice(0, SAMPLE_COLUMNS).map((cell) => tidyCell(cell)),
    }))
    .filter((row) => filledCells(row).length > 0);
}

const separatorsOf = ({ columnSeparator, rowSeparator }: Separators): Separators => ({
  columnSeparator,
  rowSeparator,
});

/** Weighs each way to divide the list, the likeliest of them with the header and sides that it gives. */
export function guessSeparators(
  list: Undivided,
  rowSeparator?: string,
): Separators & { doubt?: DividedDoubt } {
  const divisions = rank(OF_A_DIVISION, trialsOf(startOf(list), rowSeparator));
  const finalists = divisions
    .filter(({ score }) => score > (divisions[0]?.score ?? 0) - WITHIN_REACH)
    .slice(0, MOST_FINALISTS);
  if (finalists.length === 1 && finalists[0]) return separatorsOf(finalists[0].guess);
  const ranked = rank(
    OF_A_WHOLE_READING,
    finalists.map(({ guess, score }) => ({
      ...guess,
      score,
      ...guessLayout({ rows: tidy(guess.rows) }, {}),
    })),
  );
  const best = separatorsOf(ranked[0]?.guess ?? ONE_COLUMN);
  const second = closeSecond(ranked);
  return second ? { ...best, doubt: doubtBetween(list, best, separatorsOf(second)) } : best;
}

export function doubtBetween(list: Undivided, keep: Separators, other: Separators): DividedDoubt {
  const start = tidy(firstOf(SAMPLE_LINES, divide(startOf(list), other)));
  return { description: describe(other), choices: other, keep, start };
}

/** Of text whose rows are lines. The empty string where it is one column. */
export function guessColumnSeparator(text: string, isPasted: boolean): string {
  return guessSeparators({ text, isPasted, mayTidy: false }, '\n').columnSeparator;
}
