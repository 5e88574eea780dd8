import { isOwnCsvHeader } from '../own-words';
import { profileColumns } from '../guessing/columns';
import { commonest, matching, ramp, share } from '../measures';
import { speltDifferently } from '../guessing/relations';
import type { Evidence } from '../guessing/weigh';
import { scriptOf } from '../languages/scripts';
import { textOf } from '../table';
import { findPairing } from './line-pairs';
import { outlineOf } from './lines';
import { END_OF_BOLD, WORD_AND_SOUND } from './separators';
import type { Trial } from './trials';

function inRows(test: (cells: string[]) => boolean) {
  return ({ divided }: Trial): number => share(divided, test);
}

function when(signs: string[], shows: (trial: Trial) => number | boolean) {
  return (trial: Trial): number | boolean => signs.includes(trial.columnSeparator) && shows(trial);
}

/** One column scores 0. */
export const OF_A_DIVISION: Evidence<Trial> = {
  dividesTheLines: [6, shareBeyondLeast],
  isOurExport: [9, hasOurHeader],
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
      inRows((cells) => cells.slice(1).every((cell) => !/^\S|^ +\d+$/.test(cell))),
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
    -2.4,
    when([' '], (trial) => isUnmarkedSpace(trial) * (1 - 0.6 * sidesDiffer(trial))),
  ],
  otherLinesArePhrases: [6, when([' '], phrasesAmongPairs)],
  onlyLinesUpAnotherSign: [-5, when(['\t', '  ', ' '], inRows(hasASignAtTheCut))],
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

function shareBeyondLeast({ divided, cards, least }: Trial): number {
  return divided.length / (cards.length || 1) - least;
}

function hasOurHeader({ rows }: Trial): boolean {
  return isOwnCsvHeader(rows[0]?.cells.map(textOf) ?? []);
}

function cutsANumber([first = '', second = '', ...rest]: string[]): boolean {
  return rest.length === 0 && /\d$/.test(first) && /^\d/.test(second);
}

function cutsASum([first = '', second = '']: string[]): boolean {
  return /[\dxyab)]$/.test(first) && /^[\dxyab(]\S* =/.test(second);
}

function hasASignAtTheCut(cells: string[]): boolean {
  const [front = '', back = '', ...rest] = cells.filter((cell) => /\S/.test(cell));
  return rest.length === 0 && (/^ *(:|[-–—=→] +\p{L})/u.test(back) || / [-–—=→] *$/.test(front));
}

/** Lines with more spaces may be pairs too, unless the list is one of words, sentences or `to` verbs. */
function phrasesAmongPairs({ cards, divided }: Trial): number {
  const lines = cards.map(({ cells }) => cells.map(textOf).join(' ').trim());
  const starts = new Set(lines.map((line) => line.split(' ')[0]));
  const couldBePairs = matching(lines, /\s.*[^.?!]$/) > 0.85 && starts.size > 0.75 * lines.length;
  return couldBePairs ? (1 - divided.length / cards.length) * ramp(cards.length, 2, 8) : 0;
}

function isUnbalanced(cell: string): boolean {
  const count = (pattern: RegExp): number => cell.match(pattern)?.length ?? 0;
  return count(/[([（「]/g) !== count(/[)\]）」]/g) || count(/"/g) % 2 === 1;
}

/** Where no bold, pronunciation or change of script sets the two sides apart. */
function isUnmarkedSpace({ divided, lines }: Trial): number {
  const bold = share(lines, ({ cells }) => outlineOf(cells[0]).includes(END_OF_BOLD));
  const alike = share(
    divided,
    ([front = '', back = '']) => scriptOf(front) === scriptOf(back) && !WORD_AND_SOUND.test(front),
  );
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
  const isMarked = !findPairing(lines).startsWith('TURNS');
  return isMarked ? share(cards, (row) => !textOf(row.cells[1]).includes('\n')) : 0;
}

/** Whether the fronts are of one kind and the backs of another. */
function sidesDiffer({ cards }: Trial): number {
  const columns = profileColumns(cards);
  const [front, back] = [columns[0], columns.at(-1)];
  if (!front || !back || cards.length < 2) return 0;
  const isLonger = (text: string, row: number): boolean => {
    const other = front.texts[row] ?? '';
    return text.length > 2 * other.length || text.split(' ').length > 2 * other.split(' ').length;
  };

  return Math.max(
    speltDifferently(front, back),
    ramp(front.questions - back.questions, 0.4, 0.8),
    Number(front.script !== back.script) * ramp(cards.length, 1, 3),
    ramp(share(back.texts, isLonger), 0.6, 0.9) * ramp(cards.length, 1, 7),
  );
}
