// No list keeps to its own pattern throughout. A heading gets among a card's lines, or two cards run together.
import { headingLevel, isRule, namesASection } from '../../guessing/headings';
import { asks, lineOf } from '../../lines';
import { commonest, countWords, median, share } from '../../measures';
import { isAfterGap, type Row } from '../../table';
import { couldBeAHeading, isABareName, standsOutFrom } from './heading-signs';
import { learnSides, traitsOf, type Card, type Learnt } from './likeness';
import { isALoneNumber } from './line-groups';

const PLAINLY_APART = 3;

/** How the cards of a list are usually laid out. */
export interface Shape {
  /** The number of lines, where most cards have the same. */
  length?: number;
  frontWords: number;
  frontsStartLow: boolean;
  isNoFront(row: Row): boolean;
  /** Whether a line with only its number stands above each. */
  isNumbered: boolean;
  hasParagraphs: boolean;
  /** Whether last lines often look like headings. */
  endsLikeAHeading: boolean;
  sides?: Learnt;
  /** Whether it names no answer, where nearly all the others do. */
  lacksItsAnswer(group: Row[]): boolean;
}

const startsLow = (row?: Row): boolean => !!row && /^\p{Ll}/u.test(lineOf(row));

/** Where the lines after the card's last gap start. A gap below its front does not count. */
function lastGapIn(group: Row[]): number {
  return group.findLastIndex((row, at) => at > 1 && isAfterGap(row, group[at - 1]));
}

export function shapeOf(groups: Row[][], isAnswered: (card: Row[]) => boolean): Shape {
  const cards = groups
    .map((group) => group.filter((row) => !isRule(lineOf(row))))
    .filter(({ length }) => length > 1);
  const usual = commonest(cards.map(({ length }) => length));
  const regular = cards.filter(({ length }) => length === usual);
  const length = cards.length > 3 && regular.length >= 0.6 * cards.length ? usual : undefined;
  const fronts = cards.flatMap((card) => card.slice(0, 1));
  const isPlain = length === 2 && share(fronts, (row) => !!(row.marker ?? headingLevel(row))) < 0.2;
  return {
    length,
    frontWords: median(fronts.map((row) => countWords(lineOf(row)))),
    lacksItsAnswer: (group) => !isAnswered(group) && share(cards, isAnswered) > 0.75,
    frontsStartLow: share(fronts, startsLow) > 0.5,
    isNoFront: standsOutFrom(fronts),
    isNumbered:
      share(
        cards,
        ([first, second, third]) =>
          isALoneNumber(first) && !!second && !!third && countWords(lineOf(second)) > 2,
      ) > 0.6,
    hasParagraphs: share(cards, (card) => lastGapIn(card) > 0) > 0.4,
    endsLikeAHeading: share(cards, (card) => card.slice(2).slice(-1).some(couldBeAHeading)) > 0.5,
    sides: isPlain
      ? learnSides(regular.map((card) => card.map((row) => traitsOf(lineOf(row))) as Card))
      : undefined,
  };
}

/** That each line is a front. */
function oddsIn(lines: Row[], { sides }: Shape): number[] {
  return lines.map((row) => sides?.oddsOf(traitsOf(lineOf(row))) ?? 0);
}

/** Of a heading that stands right above its first card. */
function isHeading([first, ...card]: Row[], shape: Shape, startsTheList: boolean): boolean {
  if (!first || card.length !== shape.length || isAfterGap(card[1], card[0])) return false;
  // A first question may go on in a second line.
  const isLong =
    !first.marker &&
    startsLow(card[0]) === shape.frontsStartLow &&
    countWords(lineOf(first)) > 2 * shape.frontWords + 1;
  const [front = 0, back = 0] = oddsIn(card, shape);
  return (
    shape.isNoFront(first) ||
    (isABareName(first) && front > Math.max(1, back + PLAINLY_APART)) ||
    (startsTheList && isLong)
  );
}

/** A title with a heading below it, or with what pupils are to do. */
function isAnOpening(group: Row[], shape: Shape): boolean {
  const [first] = group;
  if (!first || first.marker || isALoneNumber(first) || group.some(asks)) return false;
  const areHeadings = lineOf(first).endsWith(':') && group.every(shape.isNoFront);
  const instructs =
    group.length < 4 && /\S+ \S+ \S+[.!:]$/.test(lineOf(group.at(-1) ?? first).slice(-100));
  return areHeadings || (instructs && shape.lacksItsAnswer(group));
}

/** A line of an answer must not be lost, so it takes a gap and a sign, or a list that is very regular. */
function endsInAHeading(group: Row[], shape: Shape): boolean {
  const last = group.at(-1);
  if (!last || group.length < 3) return false;
  if (namesASection(lineOf(last))) return true;
  if (lastGapIn(group) < group.length - 1 || shape.hasParagraphs) return false;
  const isOneTooMany = group.length > (shape.length ?? Infinity);
  return (couldBeAHeading(last) && !shape.endsLikeAHeading) || (isOneTooMany && isABareName(last));
}

/** Where the writer forgot the gap or the bold that sets a front apart. */
function splitAtFronts(group: Row[], shape: Shape): Row[][] {
  if (group.length < 4 || !shape.sides) return [group];
  const odds = oddsIn(group, shape);
  const cards: Row[][] = [];
  group.forEach((row, at) => {
    const card = cards.at(-1);
    const isInStep = asks(row) || (card?.length === 2 && (group.length - at) % 2 === 0);
    const [own = 0, next = Infinity] = odds.slice(at, at + 2);
    const isAFront = !row.marker && own > Math.max(0, next + PLAINLY_APART);
    if (!card || (card.length > 1 && isInStep && isAFront)) cards.push([row]);
    else card.push(row);
  });
  return cards;
}

const alone =
  (kind: Row['kind']) =>
  (row: Row): Row[] => [{ ...row, kind }];

/** The groups again, each with one card's lines or with a line that is on none. */
export function* regroup(groups: Iterable<Row[]>, shape: Shape): Generator<Row[]> {
  let startsTheList = true;
  for (const group of groups) {
    const [first, ...below] = group;
    if (below.length === 0) yield group;
    else if (below.every((row) => isRule(lineOf(row))))
      yield* group.map((row) => alone(row === first ? 'HEADING' : 'DETAIL')(row));
    else if (startsTheList && isAnOpening(group, shape)) yield* group.map(alone('HEADING'));
    else {
      const end = group.length - Number(endsInAHeading(group, shape));
      const hasANumber = shape.isNumbered && end > 2 && isALoneNumber(first);
      const start = Number(hasANumber || isHeading(group.slice(0, end), shape, startsTheList));
      yield* group.slice(0, start).map(alone(hasANumber ? 'DETAIL' : 'HEADING'));
      yield* splitAtFronts(group.slice(start, end), shape);
      yield* group.slice(end).map(alone('HEADING'));
      startsTheList = false;
    }
  }
}
