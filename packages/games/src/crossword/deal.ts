import type { Fix, Warning } from '@deckwright/deck';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt } from '../dealing/request';
import type { Row } from '../deck/deck';
import { hasSide } from '../deck/selection';
import { at, range } from '../lists';
import { hasVowelMarks } from '../puzzle/cells';
import type { Grid } from '../puzzle/content';
import type { Square } from '../puzzle/squares';
import { say as sayOfPuzzle } from '../puzzle/messages';
import { FEWEST_WORDS, MOST_WORDS } from '../puzzle/options';
import {
  capacityOf,
  firstWordCount,
  otherSideFixes,
  placedWord,
  requireSupply,
  surplusWarnings,
  usualSupply,
  wordsToUse,
  type Candidate,
  type Demands,
} from '../puzzle/word-supply';
import { leftOut } from '../worksheet/choosing';
import { runsLeftwards } from '../worksheet/direction';
import type { Content } from './content';
import { familiesOf, fullestCrossing, MOST_TRIED } from './families';
import { say } from './messages';
import type { Options } from './options';
import { weave, type Woven } from './weave';

export const DEMANDS: Demands = {
  hasClues: true,
  areHidden: false,
  lowerCase: false,
  vowelMarks: true,
  mostOf: (words) => familiesOf(words)[0]?.length ?? 0,
  placesFor: (words) => fullestCrossing(words, MOST_WORDS).woven.length,
};

/** Keeps the order as far as it can, but starts with a word that the second can cross. */
function startingWithCrossing(words: Candidate[]): Candidate[] {
  const [first, ...rest] = words;
  const second = rest.find(({ spelling }) =>
    spelling.cells.some((cell) => first?.spelling.cells.includes(cell)),
  );
  return first && second ? [first, second, ...rest.filter((word) => word !== second)] : words;
}

/** Lays the grid on its side where that suits a page, turns it for its script, and numbers it. */
function contentOf(woven: Woven[], pool: Candidate[], idOf: Dealer['idOf']): Content {
  const spans = woven.map(({ word, row, column, isDown }) => {
    const candidate = at(pool, word);
    const squares = candidate.spelling.cells.map((_, step) =>
      isDown ? { row: row + step, column } : { row, column: column + step },
    );
    return { candidate, squares };
  });
  const all = spans.flatMap(({ squares }) => squares);
  const tall = Math.max(...all.map(({ row }) => row)) + 1;
  const wide = Math.max(...all.map(({ column }) => column)) + 1;
  const [height, width] = [Math.min(tall, wide), Math.max(tall, wide)];
  const laid = ({ row, column }: Square): Square =>
    tall > wide ? { row: column, column: row } : { row, column };
  const isMirrored = runsLeftwards(at(pool, 0).spelling.text);
  const printed = (square: Square): Square => {
    const { row, column } = laid(square);
    return { row, column: isMirrored ? width - 1 - column : column };
  };
  const orderOf = ({ squares }: { squares: Square[] }): number => {
    const { row, column } = laid(at(squares, 0));
    return row * width + column;
  };

  spans.sort((a, b) => orderOf(a) - orderOf(b));
  const starts = [...new Set(spans.map(orderOf))];
  const grid: Grid = range(height).map(() => range(width).map(() => null));
  const words = spans.map((span) => {
    const squares = span.squares.map(printed);
    for (const [step, { row, column }] of squares.entries()) {
      at(grid, row)[column] = at(span.candidate.spelling.cells, step);
    }
    const ends = { from: at(squares, 0), to: at(squares, squares.length - 1) };
    return { ...placedWord(span.candidate, ends, idOf), number: starts.indexOf(orderOf(span)) + 1 };
  });
  return { grid, words };
}

function vowelMarkFixes(words: readonly Candidate[]): Fix[] {
  const isPointed = words.some(({ spelling }) => hasVowelMarks(spelling.cells.join('')));
  return isPointed ? [optionFix(say.dropVowelMarks(), 'crossword', { vowelMarks: false })] : [];
}

export function deal(
  { rows, options }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const { side, lowerCase, vowelMarks } = options;
  const demands = { ...DEMANDS, lowerCase, vowelMarks };
  const supply = requireSupply(rows, { game: 'crossword', side }, demands, chance);
  const wanted = wordsToUse(supply.words.length, options.wordCount, 'crossword');
  const sure = fullestCrossing(supply.words, wanted);
  const count = sure.woven.length;
  const waysOut = (unused: readonly Candidate[]): Fix[] => [
    ...vowelMarkFixes(unused),
    ...(2 * count <= wanted
      ? otherSideFixes(rows, { game: 'crossword', side: supply.side }, demands, 2 * count)
      : []),
  ];
  if (count < FEWEST_WORDS) throw cannotDeal(say.nothingCrosses(), waysOut(supply.words));

  const shuffled = startingWithCrossing(chance.shuffled(sure.family)).slice(0, MOST_TRIED);
  const own = weave(
    shuffled.map(({ spelling }) => spelling.cells),
    count,
    chance,
  );
  // No seed gets fewer words than `assess` has promised.
  const [woven, pool] = own.length === count ? [own, shuffled] : [sure.woven, sure.family];

  const placed = new Set(woven.map(({ word }) => at(pool, word)));
  const unused = supply.words.filter((word) => !placed.has(word));
  const overs = options.wordCount === undefined ? surplusWarnings(unused) : [];
  const notCrossing = (): Warning[] =>
    leftOut(
      unused.map(({ row }) => row),
      say.notCrossing,
    ).map((warning) => ({ ...warning, fixes: waysOut(unused) }));
  return {
    content: contentOf(woven, pool, idOf),
    settled: { side: supply.side, wordCount: count },
    warnings: [...supply.warnings(), ...(count === wanted ? overs : notCrossing())],
  };
}

export function assess(rows: readonly Row[]): Assessment {
  const count = firstWordCount(capacityOf(rows, DEMANDS));
  if (count >= FEWEST_WORDS) return { ready: true, summary: say.makes({ count }) };
  const { words } = usualSupply(rows, DEMANDS);
  if (words.length >= FEWEST_WORDS) return { ready: false, summary: say.needsCrossing() };
  const summary =
    hasSide(rows, 'front') && hasSide(rows, 'back')
      ? sayOfPuzzle.needsWords({ more: FEWEST_WORDS - words.length })
      : say.needsClues();
  return { ready: false, summary };
}
