import { filledCells, isBelow, isLine, isWide, textOf, type Row } from '../table';
import {
  habitsOf,
  isInTwoScripts,
  SENTENCE,
  startsBold,
  startsWithCapital,
  type Habits,
} from './habits';
import {
  ADDRESS,
  isASignpost,
  isInCapitals,
  isMarkedHeading,
  isRule,
  LONGEST_HEADING,
  namesASection,
} from './headings';
import { scriptOf } from '../languages/scripts';
import { isAnExampleOf } from './examples';
import { readLabel } from './labels';
import { countWords, ramp } from '../measures';
import { weigh, type Evidence } from './weigh';

const FOR_EXAMPLE =
  /^\(?(?:e\.g\.|eg[.:]|ex[.)]|z\. ?B\.|Bsp\.|p\. ?ex\.|ej\.|[예例][)）])[:,]?\s+\p{L}+ \S+ \S/iu;
const COMMENT = /^(\/\/|[%;>] |#|```|"""|<!--)/;

/** Where a row stands. */
export interface Setting {
  /** Whether no card stands above it. */
  isFirst: boolean;
  gapAbove: number;
  gapBelow: number;
  precedesAHeader: boolean;
  followsANote: boolean;
  /** Whether it is the only line with two sides above the first gap. */
  isAloneAtTheTop: boolean;
  /** The last one with two sides, since the last heading. */
  cardAbove?: Row;
  next?: Row;
  /** Whether it is one of three divided lines in a row, which are no items. */
  isAmongPlainLines: boolean;
}

interface Suspect extends Setting {
  row: Row;
  text: string;
  habits: Habits;
}

/** A sign says something only where the other rows lack it. */
const rare = (habit: number): number => 1 - ramp(habit, 0.2, 0.5);

const hangsFromACard = ({ row, cardAbove }: Suspect): boolean =>
  cardAbove !== undefined && isLine(row) && isBelow(row, cardAbove);

function hasFarMoreWords(text: string, usual: number): number {
  return ramp(countWords(text), 2 * usual + 1, 2 * usual + 4);
}

const isAnItemLikeTheCards = ({ row, habits }: Suspect): boolean =>
  row.kind === 'ITEM' && habits.items > 0.8;
const isInAnotherScript = ({ text, habits }: Suspect): boolean =>
  habits.pairs > 0.3 && !habits.scripts.has(scriptOf(text));

const startsASection = ({ text, habits }: Suspect): number =>
  namesASection(text) ? rare(habits.sectionNames) : 0;

/** The first card may have an empty line below it by accident, so a title must look like one. */
function isTheTitle({ isAloneAtTheTop, gapBelow, row, text, habits }: Suspect): boolean {
  const looksSo =
    (startsWithCapital(text) && rare(habits.initialCapitals) > 0) ||
    /^\p{Lu}\S+ \p{Lu}/u.test(filledCells(row)[1] ?? '');
  return (
    isAloneAtTheTop &&
    looksSo &&
    (gapBelow > habits.usualGap || habits.usualGap === 0) &&
    habits.gaps < 0.2 &&
    habits.count > 4
  );
}

const OF_ANY_LINE: Evidence<Suspect> = {
  mostRowsAreCards: [-3, () => true],
  namesASection: [3.5, startsASection],
  comesFirst: [1, ({ isFirst }) => isFirst],
  isATitleSetApart: [
    1.5,
    ({ isFirst, gapBelow, habits }) => isFirst && gapBelow > habits.usualGap && habits.gaps < 0.2,
  ],
  followsAGap: [1.7, ({ gapAbove, habits }) => gapAbove > habits.usualGap && rare(habits.gaps)],
  precedesAGap: [1, ({ gapBelow, habits }) => gapBelow > habits.usualGap && rare(habits.gaps)],
  startsAsAnAside: [6, startsAsAnAside],
  hasACapital: [1, ({ text, habits }) => startsWithCapital(text) && rare(habits.initialCapitals)],
};

/** A row with one side is a card, unless enough sets it apart. */
const OF_A_LONE_CELL: Evidence<Suspect> = {
  ...OF_ANY_LINE,
  isAmongPairs: [1.5, ({ habits }) => ramp(habits.pairs, 0.4, 0.7)],
  isAnUndividedLine: [0.8, ({ row, habits }) => row.kind === 'LINE' && habits.pairs > 0.6],
  isMarkedSo: [
    4,
    ({ text, habits }) =>
      isMarkedHeading(text) || isRule(text) || (COMMENT.test(text) && habits.pairs > 0.3),
  ],
  isASignpost: [3.5, ({ text, habits }) => isASignpost(text) && habits.pairs > 0.3],
  isUnderlined: [3.5, ({ next, habits }) => habits.pairs > 0.3 && isRule(textOf(next?.cells[0]))],
  isAnItemLikeTheCards: [-2, isAnItemLikeTheCards],
  isNoItemOfTheList: [3.5, ({ row, habits }) => row.kind === 'LINE' && habits.items > 0.5],
  standsOutsideTheTable: [6, ({ row, habits }) => isLine(row) && habits.tableRows > 0.5],
  precedesAHeader: [4, ({ precedesAHeader }) => precedesAHeader],
  endsInAColon: [2, ({ text }) => /[:：]$/.test(text)],
  isAWordAndANumber: [
    1.7,
    ({ text, habits }) => /^\p{Lu}\p{L}+ \d+$/u.test(text) && habits.pairs > 0.5,
  ],
  isBold: [2.5, ({ row, habits }) => startsBold(row) && rare(habits.bold)],
  isInCapitals: [1.7, ({ text, habits }) => isInCapitals(text) && rare(habits.capitals)],
  isFarLongerThanAFront: [
    3.2,
    ({ row, text, habits, isFirst, next }) =>
      (isLine(row) || isFirst || (!next && SENTENCE.test(text))) &&
      habits.pairs > 0 &&
      hasFarMoreWords(text, habits.frontWords),
  ],
  isASentenceAmongWords: [
    1.7,
    ({ row, text, habits }) =>
      isLine(row) && habits.pairs > 0 && SENTENCE.test(text) && rare(habits.sentences),
  ],
  isInAnotherScript: [1.7, isInAnotherScript],
  asksNothingAmongQuestions: [
    1.2,
    ({ text, habits, isFirst }) =>
      isFirst && habits.pairs > 0.5 && habits.questions > 0.8 && !/[?？]/.test(text),
  ],
  isAnIndexLetter: [4, ({ text, habits }) => /^\p{Lu}$/u.test(text) && habits.isSorted],
  hasAFigure: [
    1,
    ({ text, habits }) => habits.pairs > 0.5 && /\d/.test(text) && rare(habits.figures),
  ],
  goesOnWithANote: [1.2, ({ row, followsANote }) => followsANote && row.kind === 'LINE'],
  isLikeTheOtherLoneCells: [
    1,
    ({ row, next, isFirst, habits }) =>
      !isLine(row) &&
      !!next &&
      isWide(next) &&
      habits.hasLoneCapitals &&
      (isFirst || rare(habits.initialCapitals)),
  ],
  lacksManyCells: [1, ({ habits }) => habits.width > 3],
  usesTheWordAbove: [
    3,
    ({ row, text, cardAbove }) =>
      !!cardAbove && countWords(text) > 1 && isAnExampleOf(filledCells(cardAbove)[0] ?? '', row),
  ],
  hangsFromACard: [4, hangsFromACard],
  hasCardsBelowIt: [
    3.5,
    ({ row, next }) => !!next && isLine(row) && isWide(next) && isBelow(next, row),
  ],
  standsAboveTypedCards: [
    1,
    ({ row, isFirst, habits }) => isFirst && isLine(row) && habits.pairs > 0.3,
  ],
};

/** A heading or a note may have the list's separator in it. */
const OF_A_DIVIDED_LINE: Evidence<Suspect> = {
  ...OF_ANY_LINE,
  isTheTitleOfTheList: [4.4, isTheTitle],
  namesASectionAndItsTopic: [2.5, startsASection],
  namesItsSource: [5.5, namesItsSource],
  hasTwoSides: [-2.2, () => true],
  isNoItemOfTheList: [3, ({ row, habits }) => row.kind === 'LINE' && ramp(habits.items, 0.6, 0.8)],
  standsBelowTheList: [
    2.3,
    ({ row, next, habits }) => row.kind === 'LINE' && !next && habits.items > 0.8,
  ],
  standsAboveTheList: [
    2,
    ({ row, isFirst, habits }) => row.kind === 'LINE' && isFirst && habits.items > 0.7,
  ],
  hangsFromACard: [3.2, hangsFromACard],
  isFarLongerThanItsWord: [
    3.2,
    ({ text, cardAbove }) =>
      !!cardAbove && hasFarMoreWords(text, countWords(filledCells(cardAbove)[0] ?? '') / 2 + 0.5),
  ],
  isInAnotherScript: [2, isInAnotherScript],
  lacksItsSecondScript: [
    3.3,
    ({ row, text, habits }) =>
      habits.inTwoScripts > 0.85 &&
      !isInTwoScripts(row) &&
      scriptOf(text) === scriptOf(text.slice(0, 1)) &&
      scriptOf(text) !== '',
  ],
  isNamedAsAnAside: [
    5.5,
    ({ row, text, isFirst }) =>
      !isFirst && isAnAside(text) && countWords(filledCells(row)[1] ?? '') > 3,
  ],
};

/** Written just as those round it are, so that nothing in its words can make it a note. */
function isOneOfTheCards(suspect: Suspect): boolean {
  if (startsAsAnAside(suspect) || namesItsSource(suspect)) return false;
  if (isAnItemLikeTheCards(suspect)) return !hangsFromACard(suspect);
  return suspect.isAmongPlainLines && !isTheTitle(suspect) && !startsASection(suspect);
}

function isAnAside(name: string): boolean {
  const label = readLabel(name);
  return (
    (label?.isSure === true || countWords(name) < 3) &&
    /^(example|note|synonym|antonym|sentence)\b/.test(label?.meaning ?? '')
  );
}

/** `e.g. = for example` is a card, and has nothing more in its front. */
function startsAsAnAside({ text, isFirst }: Suspect): boolean {
  const [, name = ''] = /^([^:：]{1,20})[:：]\s*\S+ \S/.exec(text) ?? [];
  return !isFirst && (FOR_EXAMPLE.test(text) || (name !== '' && isAnAside(name)));
}

function namesItsSource({ row, isFirst, next, habits }: Suspect): boolean {
  return (isFirst || !next) && habits.addresses < 0.2 && ADDRESS.test(filledCells(row).join(': '));
}

const isNarrow = ({ row, habits }: Suspect): boolean => filledCells(row).length < habits.width;
const standsAboveTheTable = ({ isAloneAtTheTop, gapBelow, habits }: Suspect): boolean =>
  isAloneAtTheTop && gapBelow > habits.usualGap;

/** `CH4` is a card, and so is `Lesson 1` beside its translation. */
function namesASectionAndItsTopic({ row, text, next, habits }: Suspect): boolean {
  if (!next || !namesASection(text) || /^[A-Z]+\d/.test(text)) return false;
  const [, topic = '', other] = filledCells(row);
  const translatesIt =
    /^\p{Ll}|\d/u.test(topic) ||
    scriptOf(topic) !== scriptOf(text) ||
    readLabel(topic)?.role === 'section';
  const headsCards = !namesASection(filledCells(next)[0] ?? '') && habits.sectionNames < 0.35;
  return other === undefined && !translatesIt && headsCards;
}

/** A title or a heading may take two cells: `Unit 1`, `Animals`. */
const OF_A_TABLE_ROW: Evidence<Suspect> = {
  hasTwoSides: [-3, () => true],
  // Prose above a saved table is cut at its commas too.
  isAnIntroduction: [
    4,
    (suspect) =>
      standsAboveTheTable(suspect) &&
      /\p{L}$/u.test(suspect.text) &&
      hasFarMoreWords(suspect.text, suspect.habits.frontWords + 1) > 0,
  ],
  isATitleSetApart: [
    4,
    (suspect) => standsAboveTheTable(suspect) && (isNarrow(suspect) || isTheTitle(suspect)),
  ],
  namesASectionAndItsTopic: [4, namesASectionAndItsTopic],
};

/** Tells the headings and notes among these rows by how they differ from the rest. */
export function oddRowFinder(rows: Row[]): (row: Row, setting: Setting) => boolean {
  const habits = habitsOf(rows);
  return (row, setting) => {
    const [text] = filledCells(row);
    if (text === undefined) return false;
    const suspect = { ...setting, row, text: text.slice(0, 2 * LONGEST_HEADING), habits };
    if (!isWide(row)) return weigh(OF_A_LONE_CELL, suspect) > 0;
    if (!isLine(row)) return weigh(OF_A_TABLE_ROW, suspect) > 0;
    if (habits.fieldNames.has(text.toLowerCase())) return true;
    return !isOneOfTheCards(suspect) && weigh(OF_A_DIVIDED_LINE, suspect) > 0;
  };
}
