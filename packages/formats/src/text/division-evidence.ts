import { isOwnHeaderRow } from '../own-words';
import { commonest, matching, ramp, share } from '../measures';
import { speltDifferently } from '../guessing/relations';
import type { Evidence } from '../guessing/weigh';
import { scriptOf } from '../languages/scripts';
import { countQuestions, readOption } from '../quiz/option-lines';
import { isLine, isWide, textOf, type Row } from '../table';
import { fieldsIn } from './line-pairs/fields';
import { BOTH_SIDES, lineOf, outlineOf, withMarker } from '../lines';
import { MARKED_SPACES } from './spaces';
import type { Trial } from './trials';

/** People mix these in one list. */
const TYPED = [' - ', ' = ', ' → ', ': '];
/** `Area: A = πr²`, `3x = 18 → x = 6` and `1 + ___ = 10 (9)`. */
const HOLDS_AN_EQUATION = /^[^=]{1,60}: [^=]*=|=[^=]*(?:→|->)[^=]*=|__[^=]*=[^=]*\)$/;
const NOTE_EXCUSED = 0.72;

function inRows(test: (cells: string[]) => boolean) {
  return ({ divided }: Trial): number => share(divided, test);
}

function when(signs: string[], shows: (trial: Trial) => number | boolean) {
  return (trial: Trial): number | boolean => signs.includes(trial.columnSeparator) && shows(trial);
}

function unless(signs: string[], shows: (trial: Trial) => number) {
  return (trial: Trial): number | boolean => !signs.includes(trial.columnSeparator) && shows(trial);
}

/** One column scores 0. */
export const OF_A_DIVISION: Evidence<Trial> = {
  dividesTheLines: [6, shareBeyondLeast],
  otherLinesAreNotes: [6, gainByNotes],
  otherLinesHaveALikeSign: [
    4,
    when(TYPED, ({ cards, divided }) =>
      Math.min(share(cards, isPairWithAnotherSign), (1.2 * divided.length) / cards.length),
    ),
  ],
  followsALikelierSign: [
    -2.5,
    when(
      [',', ';'],
      inRows(([front = '', back = '']) => back.startsWith(' ') && BOTH_SIDES.test(front)),
    ),
  ],
  dividesTwoLanguages: [1.5, gainByLanguages],
  dividesTwoScripts: [2, gainByScripts],
  isPartOfAnEquation: [
    -4.5,
    when([' = '], ({ lines }) => share(lines, (row) => HOLDS_AN_EQUATION.test(lineOf(row)))),
  ],
  frontsNameFields: [-8, when([...TYPED, '\t'], shareOfFields)],
  linesAreOptions: [-9, unless([''], shareOfOptions)],
  isOurExport: [9, hasOurHeader],
  leavesASideEmpty: [
    3,
    when([',', ';', '\t'], ({ cards }) =>
      share(cards, (row) => !isLine(row) && row.cells.length > 1 && !isWide(row)),
    ),
  ],
  // Programs put no space after a separator, and prose does.
  isAProseComma: [-2.6, when([','], inRows(isSpacedAsProse))],
  isAProseSemicolon: [-1.4, when([';'], inRows(isSpacedAsProse))],
  isADecimalComma: [
    -5,
    when([','], (trial) => inRows(cutsANumber)(trial) * (trial.isPasted ? 1 : 0.3)),
  ],
  endsAQuestion: [
    1.5,
    when(
      ['? '],
      inRows(([front = '']) => /[.?]$/.test(front) && front.includes(' ')),
    ),
  ],
  frontsCountTheLines: [-3, countsTheLines],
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
    when([' '], (trial) => isUnmarkedSpace(trial) * (1 - 0.6 * isInTwoLanguages(trial))),
  ],
  otherLinesArePhrases: [6, when([' '], phrasesAmongPairs)],
  onlyLinesUpAnotherSign: [-5, when(['\t', '  ', ' '], inRows(hasASignAtTheCut))],
  isPartOfALongerSign: [-4, unless([',', ';', '\t'], inRows(leavesASign))],
  passesAChangeOfScript: [-2.5, unless(['\t'], inRows(passesAChangeOfScript))],
  cutsBracketsOrQuotes: [-4, inRows((cells) => cells.filter(isUnbalanced).length > 1)],
  givesOneLongCard: [-3, givesOneLongCard],
  givesEvenColumns: [1.5, evenness],
  givesRaggedColumns: [-1.5, raggedness],
  givesLongFronts: [-1.5, inRows(([front = '', back = '']) => front.length > 40 + back.length)],
};

function shareBeyondLeast({ divided, cards, least }: Trial): number {
  return divided.length / (cards.length || 1) - least;
}

/** A note below a card says little against the separator that it lacks. */
function gainByNotes(trial: Trial): number {
  const { divided, cards, notes, least, columnSeparator } = trial;
  const isSure = columnSeparator === ' ' ? 1 - isUnmarkedSpace(trial) : Number(least <= 0.5);
  const dividedCards = divided.length - notes.filter(isWide).length;
  const gain =
    dividedCards / (cards.length - NOTE_EXCUSED * notes.length) - divided.length / cards.length;
  return notes.length === 0 ? 0 : isSure * gain;
}

function isPairWithAnotherSign({ cells }: Row): boolean {
  return cells.length === 1 && BOTH_SIDES.test(textOf(cells[0]));
}

/** Of a sign that would otherwise be in doubt. A space has evidence of its own. */
function gainByScripts({ least, columnSeparator, divided }: Trial): number {
  return least < 0.6 || columnSeparator === ' ' ? 0 : share(divided, dividesTwoScripts);
}

function dividesTwoScripts([front = '', back = '']: string[]): boolean {
  // The sounds of English have Greek letters.
  return (
    ![scriptOf(front), '', 'Grek'].includes(scriptOf(back)) &&
    /^[^;,]*\p{L}[^;,]*$/u.test(front.slice(0, 80))
  );
}

/** As the `;` does in `and 和;與`. */
function passesAChangeOfScript([front = '', back = '']: string[]): boolean {
  const [first = '', ...others] = front.trim().split(/[\s,:=]+/, 9);
  return (
    scriptOf(first) === 'Latn' &&
    !['', 'Latn', 'Grek'].includes(scriptOf(back)) &&
    scriptOf(others.join('')) === scriptOf(back)
  );
}

/** As in `Word: pear` above `Meaning: poire`. */
function shareOfFields({ divided, lines }: Trial): number {
  const names = new Set(
    lines.map(fieldsIn(lines)).flatMap((field) => (field?.role ? field.name : [])),
  );
  const fields = share(divided, ([front = '']) =>
    names.has(front.replace(/[:\d]/g, '').trim().toLowerCase()),
  );
  return ramp(fields, 0.5, 0.9);
}

/** Of a quiz, unless each of them is a card in itself. */
function shareOfOptions({ lines, columnSeparator }: Trial): number {
  const options = lines
    .flatMap((row) => readOption(withMarker(row)) ?? [])
    .filter(({ mark }) => /\D/.test(mark));
  const questions = countQuestions(options.map(({ mark }) => mark));
  if (questions < 2 || lines.length - options.length < questions) return 0;
  const sign = columnSeparator.replaceAll(' ', '') || '\t';
  const arePairs = share(
    options,
    ({ text }) =>
      textOf(text).includes(sign) || MARKED_SPACES.some((space) => space.test(textOf(text))),
  );
  return ramp(options.length / lines.length, 0.3, 0.5) * (1 - ramp(arePairs, 0.3, 0.6));
}

function hasOurHeader({ rows }: Trial): boolean {
  return isOwnHeaderRow(rows[0]);
}

function givesOneLongCard({ cards, lines }: Trial): boolean {
  return cards.length === 1 && lines.length > 4;
}

function isSpacedAsProse([first = '', ...others]: string[]): boolean {
  return !first.endsWith(' ') && others.every((cell) => !/^\S|^ +\d+$/.test(cell));
}

/** As `>` does of `->`, or a space of ` / `. */
function leavesASign([front = '', back = '']: string[]): boolean {
  return /(?:[^\s-] ?[-=]|\s[~/|:>]|[-=]>|→)$/.test(front) || /^(?:[~/|=]|:+|[-=]*>)\s/.test(back);
}

/** In `1- dog: Hund`, the dash only ends a number. In `1 - un`, the number is the front. */
function countsTheLines({ cards, columns: [front] }: Trial): number {
  const hasMoreOnItsBack = ({ cells: [, back, more], lastNumber }: Row): boolean =>
    !more && (lastNumber !== undefined || /\S(?:[\t|;:=→]|,\S|\s[\s/~])/.test(textOf(back)));
  return (
    ramp(front?.counting ?? 0, 0.3, 1) *
    ramp(share(cards.filter(isWide), hasMoreOnItsBack), 0.6, 0.9)
  );
}

function cutsANumber([first = '', second = '', ...rest]: string[]): boolean {
  return rest.length === 0 && /\d$/.test(first) && /^\d/.test(second);
}

function cutsASum([first = '', second = '']: string[]): boolean {
  return /[\dxyab)]$/.test(first) && /^[\dxyab(]\S* =/.test(second);
}

function hasASignAtTheCut(cells: string[]): boolean {
  const [front = '', back = '', ...rest] = cells.filter((cell) => /\S/.test(cell));
  return (
    rest.length === 0 &&
    (/^ *(\(\w+\.?\))?([:;|]|[-–—=→] +\p{L})/u.test(back) || /( [-–—=→]|[,;:]) *$/.test(front))
  );
}

/** Lines with more spaces may be pairs too, unless the list is one of words, sentences or `to` verbs. */
function phrasesAmongPairs({ cards, divided }: Trial): number {
  const lines = cards.map(({ cells }) => cells.map(textOf).join(' ').trim());
  const starts = new Set(lines.map((line) => line.split(' ')[0]));
  const hasOtherSigns = matching(lines, /[.?]\s|\u3000|\s\s/) > 0.5;
  const couldBePairs =
    !hasOtherSigns && matching(lines, /\s.*[^.?!]$/) > 0.85 && starts.size > 0.75 * lines.length;
  return couldBePairs ? (1 - divided.length / cards.length) * ramp(cards.length, 2, 8) : 0;
}

function isUnbalanced(cell: string): boolean {
  const count = (pattern: RegExp): number => cell.match(pattern)?.length ?? 0;
  return count(/[([（「]/g) !== count(/[)\]）」]/g) || count(/"/g) % 2 === 1;
}

/** The part of the divided lines in which nothing shows where to divide. */
function isUnmarkedSpace({ divided, lines, cards }: Trial): number {
  if (share(divided, ({ length }) => length > 2) > 0.5) return 0;
  const numbers = new Set(cards.filter(isWide).map(({ number }) => number));
  const outlines = lines
    .filter(({ number }) => numbers.has(number))
    .map(({ cells }) => outlineOf(cells[0]));
  return share(outlines, (line) => !MARKED_SPACES.some((space) => space.test(line)));
}

function isInTwoLanguages({ columns: [front, back] }: Trial): number {
  return front && back ? speltDifferently(front, back) : 0;
}

/** Or a question from its answer, and in nearly every line. A space has evidence of its own. */
function gainByLanguages(trial: Trial): number {
  const {
    columnSeparator,
    least,
    divided,
    cards,
    notes,
    columns: [front, back],
  } = trial;
  if (columnSeparator === ' ' || !front || !back) return 0;
  const differ = Math.max(
    isInTwoLanguages(trial),
    share(divided, dividesTwoScripts) * Number(least < 0.6),
    ramp(front.questions - back.questions, 0.4, 0.8),
  );
  return (
    differ *
    ramp(divided.length, 2, 6) *
    ramp(divided.length / (cards.length - (least < 0.6 ? notes.length : 0) || 1), 0.7, 0.95)
  );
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
