// Fronts and backs on lines in turn, with nothing to mark them. One line out of step would give
// every later card the back of another.
import { headingLevel, isRule, namesASection } from '../../guessing/headings';
import { scriptOf } from '../../languages/scripts';
import { asks, lineOf } from '../../lines';
import { countWords, share } from '../../measures';
import { isAfterGap, type Row } from '../../table';

type Habit = (row: Row) => boolean;

const HABITS: Habit[] = [
  asks,
  (row) => /[.。]$/.test(lineOf(row)),
  (row) => countWords(lineOf(row)) > 6,
];
const FEWEST_TO_TELL = 10;

/** Whether a line has a habit that most lines of one side have, and none of the other. */
function isPlainlyOneOf(side: Row[], other: Row[]): Habit {
  const telling = HABITS.filter(
    (habit) => side.length >= FEWEST_TO_TELL && share(side, habit) > 0.6 && !other.some(habit),
  );
  return (row) => telling.some((habit) => habit(row));
}

/** Taken for a front, a title would give every card the back of another. */
function startsWithATitle([first, second, third]: Row[]): boolean {
  if (!first || !second || !third || headingLevel(first) !== undefined) return false;
  const [title = '', front = '', back = ''] = [first, second, third].map(lineOf);
  return (
    namesASection(title) ||
    (/[:：]$/.test(title) && !/[:：]$/.test(back)) ||
    (isAfterGap(second, first) && !isAfterGap(third, second)) ||
    (asks(second) && !asks(first)) ||
    (scriptOf(title) === scriptOf(front) && scriptOf(front) !== scriptOf(back))
  );
}

export function countUpToGap(lines: Iterable<Row>): number {
  let count = 0;
  let above: Row | undefined;
  for (const row of lines) {
    if (isAfterGap(row, above)) break;
    count++;
    above = row;
  }
  return count;
}

/** An odd number of lines, up to the first gap or the end. A title is likelier than a missing last back. */
function isOneTooMany(sample: Row[]): boolean {
  const count = countUpToGap(sample);
  return count > 4 && count % 2 === 1;
}

/** Whether a line starts a card. A rare gap, or a line that is plainly of the other side, brings them back in step. */
export function inTurns(sample: Row[]): (row: Row, card: Row[], above?: Row) => boolean {
  const [title] = startsWithATitle(sample) || isOneTooMany(sample) ? sample : [];
  const lines = sample.filter((row) => row !== title).slice(0, 4 * FEWEST_TO_TELL);
  const [fronts = [], backs = []] = [0, 1].map((side) => lines.filter((_, at) => at % 2 === side));
  const [isAFront, isABack] = [isPlainlyOneOf(fronts, backs), isPlainlyOneOf(backs, fronts)];
  const hasFewGaps = share(sample, (row, at) => isAfterGap(row, sample[at - 1])) < 0.25;
  return (row, card, above) => {
    if (row.number === title?.number || isRule(lineOf(row))) return false;
    if (card.length === 1) return isAFront(row) || (hasFewGaps && isAfterGap(row, above));
    return !namesASection(lineOf(row)) && (card.length === 0 || isAFront(row) || !isABack(row));
  };
}
