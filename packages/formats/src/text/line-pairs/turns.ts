// Fronts and backs on lines in turn, with nothing to mark them. One line out of step would give
// every later card the back of another, so the lines are matched up as a whole, at the least cost.
import { headingLevel, isRule, namesASection } from '../../guessing/headings';
import { lineOf } from '../../lines';
import { countWords, median, share } from '../../measures';
import { isAfterGap, type Row } from '../../table';
import { couldBeAHeading } from './heading-signs';
import { learnSides, traitsOf, type Learnt, type Traits } from './likeness';

/** In log odds, as the likeness of a line to a side is. */
const COST = { heading: -1, mayBeAHeading: 1, first: 2, last: 4.8, stray: 5, gapInACard: 9 };
/** Stretches of so many lines are searched for one that is in step throughout. */
const STRETCHES = [16, 48];
const LINES_STUDIED = 240;
const PLAINLY_A_BACK = -2;

interface Line {
  row: Row;
  traits: Traits;
  /** Of leaving it on no card. */
  cost: number;
  startsAPart: boolean;
}

function describeLines(rows: Row[]): Line[] {
  const hasFewGaps = share(rows, (row, at) => isAfterGap(row, rows[at - 1])) < 0.25;
  const hasFewHeadings = share(rows, couldBeAHeading) < 0.2;
  const usualWords = median(rows.map((row) => countWords(lineOf(row))));
  return rows.map((row, at) => {
    const text = lineOf(row);
    const startsAPart = hasFewGaps && isAfterGap(row, rows[at - 1]);
    const isFirst = at === 0 || startsAPart;
    const isATitle = isFirst && countWords(text) > 2 * usualWords + 1;
    const costs = [
      (isRule(text) || namesASection(text) || headingLevel(row) !== undefined) && COST.heading,
      (isATitle || (isFirst && hasFewHeadings && couldBeAHeading(row))) && COST.mayBeAHeading,
      isFirst && (/^\p{Ll}/u.test(text) ? COST.last : COST.first),
      at === rows.length - 1 && COST.last,
    ];
    const cost = costs.find((one) => one !== false) ?? COST.stray;
    return { row, traits: traitsOf(text), cost, startsAPart };
  });
}

interface Match {
  cards: [Line, Line][];
  cost: number;
  /** That each line is a front. */
  odds: number[];
}

function matchUp(lines: Line[], odds: number[]): Match {
  const misfit = (odds: number): number => Math.log((1 + Math.exp(-odds)) / 2);
  /** For each number of lines, their least cost, and whether that has a card at its end. */
  const best = [{ cost: 0, endsACard: false }];
  lines.forEach((line, at) => {
    const alone = (best[at]?.cost ?? 0) + line.cost;
    const paired =
      (best[at - 1]?.cost ?? Infinity) +
      misfit(odds[at - 1] ?? 0) +
      misfit(-(odds[at] ?? 0)) +
      (line.startsAPart ? COST.gapInACard : 0);
    best.push({ cost: Math.min(alone, paired), endsACard: paired <= alone });
  });
  const cards: [Line, Line][] = [];
  for (let end = lines.length; end > 0; end--) {
    if (!best[end]?.endsACard) continue;
    cards.push(lines.slice(end - 2, end) as [Line, Line]);
    end--;
  }
  return { cards: cards.reverse(), cost: best.at(-1)?.cost ?? 0, odds };
}

/** What was learnt tells two kinds of line apart, but a title may have made the backs pass for fronts. */
function matchEitherWay(lines: Line[], oddsOf: (line: Traits) => number): Match {
  const odds = lines.map(({ traits }) => oddsOf(traits));
  const [asLearnt, turned] = [
    matchUp(lines, odds),
    matchUp(
      lines,
      odds.map((one) => -one),
    ),
  ];
  return turned.cost < asLearnt.cost ? turned : asLearnt;
}

function learnFrom({ cards }: Match): Learnt {
  return learnSides(cards.map(([front, back]) => [front.traits, back.traits]));
}

/** From the stretch whose sides differ most, and then from all the cards that this gives. */
function studySides(lines: Line[]): Learnt {
  const stretches = STRETCHES.flatMap((length) =>
    [0, 0.5, 1, 1.5, 2].map((step) => lines.slice(step * length, (step + 1) * length)),
  );
  const [clearest] = [lines, ...stretches.filter(({ length }) => length > 8)]
    .map((stretch) => learnFrom(matchUp(stretch, [])))
    .sort((a, b) => b.certainty - a.certainty);
  return learnFrom(matchEitherWay(lines, clearest?.oddsOf ?? (() => 0)));
}

/** The numbers of the lines that go on with the card above: its back, and any more of that. */
export function findBacks(rows: Row[]): Set<number> {
  const lines = describeLines(rows);
  const { oddsOf } = studySides(lines.slice(0, LINES_STUDIED));
  const { cards, odds } = matchEitherWay(lines, oddsOf);
  const fronts = new Set(cards.map(([front]) => front));
  const backs = new Set(cards.map(([, back]) => back.row.number));
  lines.forEach((line, at) => {
    const goesOn =
      line.cost > COST.first &&
      !line.startsAPart &&
      !fronts.has(line) &&
      backs.has(lines[at - 1]?.row.number ?? 0);
    if (goesOn && (odds[at] ?? 0) < PLAINLY_A_BACK) backs.add(line.row.number);
  });
  return backs;
}
