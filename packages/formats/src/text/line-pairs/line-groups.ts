// The ways in which lines can belong together, where a back stands below its front.
import { headingLevel, isForm, isRule } from '../../guessing/headings';
import { scriptOf } from '../../languages/scripts';
import { faceTooLong, MAX_WRITTEN_CELLS } from '../../limits';
import { countWords, share, tally } from '../../measures';
import { gapBetween, isAllBold, isLine, type Row } from '../../table';
import type { FieldOf } from './fields';
import { findBacks } from './turns';
import { asks, lineOf } from '../../lines';
import { markOf } from '../../quiz/option-lines';
import { answerIn, isBareKey } from '../../quiz/typed-quiz';

const STYLES_TRIED = 5;

export interface Grouping {
  /** `card` has the lines so far, and is empty where the line above is on no card. */
  startsACard(row: Row, card: Row[], above?: Row): boolean;
  /** Headings down to this level end a card. Deeper ones are lines like any other. */
  sectionLevel?: number;
  /** Whether the writer set the fronts apart, by a name, a number, a gap or their look. */
  isMarked: boolean;
  /** Of one that has matched up the lines of a sample: the same for the whole list. */
  forAll?(lines: Row[]): Grouping;
}

/** `7`, `7.` or `▼17.2.1`. */
export const isALoneNumber = (row?: Row): boolean =>
  !!row && !row.marker && /^[^\p{L}\d]{0,2}\d{1,3}(?:\.\d{1,2}){0,2}[.)\]]?$/u.test(lineOf(row));

export const isSound = (row?: Row): boolean => !!row && /^\/.+\/$|^\[.+\]$/.test(lineOf(row));

/** Each card's lines. A heading, a row of a table or a line before the first card comes alone. */
export function* groupLines(lines: Iterable<Row>, grouping: Grouping): Generator<Row[]> {
  const { startsACard, sectionLevel = Infinity } = grouping;
  let card: Row[] = [];
  let above: Row | undefined;
  for (const row of lines) {
    const standsAlone =
      row.cells.length > 1 || isForm(row) || (headingLevel(row) ?? Infinity) < sectionLevel + 1;
    const starts = !standsAlone && startsACard(row, card, above);
    if (card.length > 0 && (starts || standsAlone)) {
      yield card;
      card = [];
    }
    if (card.length === 0 && !starts) yield [row];
    else if (card.push(row) > MAX_WRITTEN_CELLS) throw faceTooLong(row.number);
    above = row;
  }
  if (card.length > 0) yield card;
}

const marked = (startsACard: Grouping['startsACard']): Grouping => ({
  startsACard,
  isMarked: true,
});
const unmarked = (startsACard: Grouping['startsACard']): Grouping => ({
  startsACard,
  isMarked: false,
});

function styleOf(row: Row): string {
  const level = headingLevel(row);
  if (level !== undefined) return `heading ${level}`;
  const marker = row.marker?.replace(/\d+/, '1').replace(/\p{L}+/u, 'a') ?? '';
  const isNumbered = marker.includes('1');
  // Numbers are often lined up on the right.
  const isIndented = (row.depth ?? 0) > (isNumbered ? 2 : 1);
  return [marker, isIndented, !isNumbered && isAllBold(row.cells[0])].join();
}

/** By a heading's level, a number or a bullet, bold, or the lack of an indent. */
function byStyle(sample: Row[]): Grouping[] {
  const styles = [...tally(sample.map(styleOf))].filter(([, count]) => count > 1);
  return styles.slice(0, STYLES_TRIED).map(([style]) => {
    const level = /^heading (\d)/.exec(style)?.[1];
    return {
      ...marked((row) => styleOf(row) === style && !isRule(lineOf(row))),
      sectionLevel: level === undefined ? undefined : Number(level) - 1,
    };
  });
}

function byName(sample: Row[], fieldOf: FieldOf): Grouping[] {
  const isQuestion = (row: Row): boolean => fieldOf(row)?.role === 'front' && markOf(row) !== 'f';
  const first = sample.map(fieldOf).find((field) => field?.role === 'side');
  const isAnswer = (row?: Row, above?: Row): boolean =>
    row !== undefined &&
    ((fieldOf(row)?.role === 'back' && (fieldOf(row)?.name.length ?? 0) > 1) ||
      isBareKey(row, above) ||
      (markOf(above) !== undefined && answerIn(row) !== undefined));
  const followsAnAnswer = (row: Row, card: Row[]): boolean =>
    card.length === 0 ||
    ((fieldOf(row)?.role ?? 'front') === 'front' &&
      card.some((line, at) => isAnswer(line, card[at - 1])));
  const isNamedHeading = (row: Row): boolean => headingLevel(row) !== undefined && !!fieldOf(row);
  // A heading may be the question itself, below a line that only names it.
  const holdsHeadings = sample.some(
    (row, at) =>
      isNamedHeading(row) ||
      (isQuestion(row) &&
        /[:：]$/.test(lineOf(row)) &&
        headingLevel(sample[at + 1] ?? row) !== undefined),
  );
  return [
    { ...marked(isQuestion), sectionLevel: holdsHeadings ? 0 : undefined },
    ...(first ? [marked((row) => fieldOf(row)?.name === first.name)] : []),
    ...(sample.some((row, at) => isAnswer(row, sample[at - 1])) ? [unmarked(followsAnAnswer)] : []),
  ];
}

/** Or after the letter that ends a question, where the writer forgot the gap. */
function afterGapOf(lines: number): Grouping {
  const followsAKey = (row: Row, [option, key]: Row[]): boolean =>
    !!key && isBareKey(key, option) && /[?:？]$/.test(lineOf(row));
  return marked(
    (row, card, above) =>
      !isRule(lineOf(row)) &&
      (card.length === 0 || gapBetween(above, row) >= lines || followsAKey(row, card.slice(-2))),
  );
}

/** Where a back has several lines. With one, the lines take turns. */
function byScript(sample: Row[]): Grouping[] {
  const scripts = [...tally(sample.map((row) => scriptOf(lineOf(row))))].filter(
    ([script, count]) => script !== '' && count > sample.length / 5,
  );
  return scripts
    .filter(([, count]) => scripts.length > 1 && Math.abs(count / sample.length - 0.5) > 0.03)
    .map(([script]) => unmarked((row) => scriptOf(lineOf(row)) === script));
}

/** Whether numbers on lines of their own count up. Answers that are numbers do not. */
function countsCards(sample: Row[]): boolean {
  const numbers = sample
    .filter(isALoneNumber)
    .map((row) => Number(/\d+(?=\D*$)/.exec(lineOf(row))));
  const steps = share(numbers.slice(1), (number, at) => number === 1 || number - 1 === numbers[at]);
  return (
    numbers.length > 2 &&
    numbers.length < 0.4 * sample.length &&
    new Set(numbers).size > 2 &&
    steps > 0.8
  );
}

function inTurns(lines: Row[]): Grouping {
  const backs = findBacks(lines.filter(({ cells }) => cells.length === 1));
  return { ...unmarked((row) => !backs.has(row.number)), forAll: inTurns };
}

const BY_WORDING = [
  unmarked(asks),
  unmarked((row) => /[:：]$/.test(lineOf(row))),
  unmarked(
    (row) => countWords(lineOf(row)) < 5 && !/^["“]|[.,;。]$/.test(lineOf(row)) && !row.marker,
  ),
];

/** A word, how it sounds, and its meaning. */
const IN_THREES = [
  unmarked((_, card) => card.length % 3 === 0),
  unmarked((_, card) => card.length === 0 || (card.length > 2 && isSound(card.at(-2)))),
];

/** Those that could fit these lines. Of equals, the earlier is likelier. */
export function groupingsOf(sample: Row[], fieldOf: FieldOf): Grouping[] {
  const lines = sample.filter((row) => isLine(row) || row.kind === 'HEADING');
  return [
    ...byName(lines, fieldOf),
    ...byStyle(lines),
    marked(
      (row, card, above) =>
        !isRule(lineOf(row)) && (!above || card.length === 0 || isRule(lineOf(above))),
    ),
    afterGapOf(3),
    afterGapOf(2),
    afterGapOf(1),
    inTurns(lines),
    ...(countsCards(lines) ? [marked(isALoneNumber)] : []),
    ...byScript(lines),
    ...IN_THREES,
    ...BY_WORDING,
  ];
}
