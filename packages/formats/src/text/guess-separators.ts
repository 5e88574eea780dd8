import type { Message } from '@deckwright/deck';
import { guessLayout, type TableLayout } from '../guessing/guess-layout';
import { SAMPLE_LINES } from '../lines';
import { firstOf, ramp, share } from '../measures';
import { say } from '../guessing/messages';
import { closeSecond, rank, type Evidence } from '../guessing/weigh';
import { filledCells, tidyCell, type DividedDoubt, type Row } from '../table';
import { divide, ONE_COLUMN, type Undivided } from './divide';
import { OF_A_DIVISION } from './division-evidence';
import { linePairsAgainst } from './pairs-against-sign';
import type { Separators } from './one-line';
import { startOf, trialsOf, type Trial } from './trials';

const SAMPLE_COLUMNS = 24;
/** A division that is further behind cannot catch up by its header and sides. */
const WITHIN_REACH = 4.25;
const MOST_FINALISTS = 3;

const OF_A_WHOLE_READING: Evidence<Trial & { score: number } & TableLayout> = {
  division: [1, ({ score }) => score],
  hasAHeader: [2, ({ scores, names }) => names.length > 1 && ramp(scores.header, 0, 3)],
  sidesAreNoWords: [
    -1,
    ({ scores, divided, cards }) =>
      divided.length > 2 && (ramp(-scores.sides, 0, 6) * divided.length) / cards.length,
  ],
};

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

export const separatorsOf = ({ columnSeparator, rowSeparator }: Separators): Separators => ({
  columnSeparator,
  rowSeparator,
});

/** One sign may be part of another, as a space is of two. That leaves nothing to ask. */
function cutsAlike({ divided }: Trial, other?: Trial): boolean {
  const cardOf = (cells: string[]): string => cells.map((cell) => cell.trim()).join('\t');
  const cards = new Set(other?.divided.map(cardOf));
  return (
    share(divided, (cells) => cards.has(cardOf(cells))) > 0.85 && divided.length > 0.85 * cards.size
  );
}

/** Weighs each way to divide the list, the likeliest of them with the header and sides that it gives. */
export function guessSeparators(
  list: Undivided,
  rowSeparator?: string,
): Separators & { score: number; doubt?: DividedDoubt } {
  const start = startOf(list);
  const bySigns = rank(OF_A_DIVISION, trialsOf(start, rowSeparator));
  const byLines =
    rowSeparator === undefined && bySigns[0] ? linePairsAgainst(start, bySigns[0]) : [];
  const divisions = [...bySigns, ...byLines].sort((a, b) => b.score - a.score);
  const finalists = divisions
    .filter(({ score }) => score > (divisions[0]?.score ?? 0) - WITHIN_REACH)
    .slice(0, MOST_FINALISTS);
  const score = finalists[0]?.score ?? 0;
  if (finalists.length === 1 && finalists[0]) return { ...separatorsOf(finalists[0].guess), score };
  const ranked = rank(
    OF_A_WHOLE_READING,
    finalists.map(({ guess, score }) => ({
      ...guess,
      score,
      ...guessLayout({ rows: tidy(guess.rows) }, {}),
    })),
  );
  const best = separatorsOf(ranked[0]?.guess ?? ONE_COLUMN);
  const second = closeSecond(
    ranked.filter(({ guess }, at) => at === 0 || !cutsAlike(guess, ranked[0]?.guess)),
  );
  return { ...best, score, doubt: second && doubtBetween(list, best, separatorsOf(second)) };
}

export function doubtBetween(list: Undivided, keep: Separators, other: Separators): DividedDoubt {
  const start = tidy(firstOf(SAMPLE_LINES, divide(startOf(list), other)));
  return { description: describe(other), choices: other, keep, start };
}

/** Of text whose rows are lines. The empty string where it is one column. */
export function guessColumnSeparator(text: string, isPasted: boolean): string {
  return guessSeparators({ text, isPasted, mayTidy: false }, '\n').columnSeparator;
}
