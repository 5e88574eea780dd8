// Lines that are cards in themselves are not also one another's backs.
import { isAnExampleOf } from '../guessing/examples';
import { weigh, type Evidence, type Weighed } from '../guessing/weigh';
import { ramp, share } from '../measures';
import { isWide, textOf, type Row } from '../table';
import { trialOfLinePairs, type Trial } from './trials';
import type { Undivided } from './divide';

const PLAINLY_DIVIDED = 2;
const BEYOND_DOUBT = 4.2;

interface Contest {
  paired: Trial;
  bySign: Trial;
  scoreOfSign: number;
}

const AGAINST_PAIRING: Evidence<Contest> = {
  linesArePlainlyDivided: [-1, ({ scoreOfSign }) => Math.max(0, scoreOfSign - PLAINLY_DIVIDED)],
  frontsOnlyHeadItsCards: [-4, (contest) => contest.scoreOfSign >= 0.5 && headItsCards(contest)],
  backsAreExamplesOfItsCards: [-6, exemplifyItsCards],
};

function headItsCards({ paired, bySign }: Contest): number {
  const cards = new Set(bySign.rows.filter(isWide).map(({ number }) => number));
  const groups = paired.cards.filter(isWide);
  const isHeaded = (row: Row): boolean =>
    !cards.has(row.number) && !/[?？]/.test(textOf(row.cells[0]));
  return (
    ramp(cards.size / groups.length, 2, 4) *
    ramp(share(groups, isHeaded), 0.5, 0.8) *
    ramp(cards.size / (paired.lines.length - groups.length), 0.4, 0.7)
  );
}

/** A definition may use its term too, so brackets and commas in the term say nothing. */
function exemplifyItsCards({ paired, bySign }: Contest): number {
  if (/^[(,]?$/.test(bySign.columnSeparator)) return 0;
  const words = new Map(
    bySign.rows
      .filter((row) => isWide(row) && row.lastNumber === undefined)
      .map(({ number, cells }) => [number, textOf(cells[0])]),
  );
  const isAnExample = (row: Row): boolean =>
    isAnExampleOf(words.get(row.number) ?? '', { ...row, cells: row.cells.slice(1) });
  return ramp(share(paired.cards, isAnExample), 0.3, 0.7);
}

/** The list with each back below its front, weighed against the likeliest sign. */
export function linePairsAgainst(
  list: Undivided,
  { guess, score }: Weighed<Trial>,
): Weighed<Trial>[] {
  return (score < BEYOND_DOUBT ? trialOfLinePairs(list) : []).map((paired) => ({
    guess: paired.guess,
    score:
      paired.score +
      weigh(AGAINST_PAIRING, { paired: paired.guess, bySign: guess, scoreOfSign: score }),
  }));
}
