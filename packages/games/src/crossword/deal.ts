import type { Warning } from '@deckwright/deck';
import { cannotDeal, optionFix } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import type { Row } from '../deck/deck';
import { hasSide } from '../deck/selection';
import { at, grouped, range } from '../lists';
import { hasVowelMarks } from '../puzzle/cells';
import type { Grid } from '../puzzle/content';
import type { Square } from '../puzzle/squares';
import { say as sayOfPuzzle } from '../puzzle/messages';
import { FEWEST_WORDS, MOST_WORDS } from '../puzzle/options';
import {
  capacityOf,
  firstWordCount,
  placedWord,
  requireSupply,
  suggestWordCount,
  surplusWarnings,
  usualSupply,
  wordsToUse,
  type Candidate,
  type Demands,
} from '../puzzle/word-supply';
import { leftOut } from '../worksheet/choosing';
import { runsLeftwards } from '../worksheet/direction';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';
import { weave, type Woven } from './weave';

/** Of a long deck, the words that may stand in for those that cannot cross. */
const MOST_TRIED = 1000;

const DEMANDS: Demands = {
  hasClues: true,
  areHidden: false,
  lowerCase: false,
  vowelMarks: true,
  mostOf: (words) => largestFamily(words).length,
};

/** The largest group of words that shared letters link, each after one that it can cross. */
function largestFamily(words: readonly Candidate[]): Candidate[] {
  const lettersOf = ({ spelling }: Candidate): string[] => {
    const direction = runsLeftwards(spelling.text);
    return spelling.cells.map((cell) => `${direction} ${cell}`);
  };
  const withLetter = grouped(words, lettersOf);
  const seen = new Set<Candidate>();
  let largest = new Set<Candidate>();
  for (const first of words) {
    if (seen.has(first)) continue;
    const family = new Set([first]);
    for (const member of family) {
      seen.add(member);
      for (const letter of lettersOf(member)) {
        for (const word of withLetter.get(letter) ?? []) family.add(word);
        withLetter.delete(letter);
      }
    }
    if (family.size > largest.size) largest = family;
  }
  return [...largest];
}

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

function notCrossingWarnings(words: readonly Candidate[]): Warning[] {
  const isPointed = words.some(({ spelling }) => hasVowelMarks(spelling.cells.join('')));
  const fixes = [optionFix(say.dropVowelMarks(), 'crossword', { vowelMarks: false })];
  return leftOut(
    words.map(({ row }) => row),
    say.notCrossing,
  ).map((warning) => (isPointed ? { ...warning, fixes } : warning));
}

export function deal(
  { rows, options }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const { side, lowerCase, vowelMarks } = options;
  const demands = { ...DEMANDS, lowerCase, vowelMarks };
  const supply = requireSupply(rows, { game: 'crossword', side }, demands, chance);
  const family = new Set(largestFamily(supply.words));
  if (family.size < FEWEST_WORDS) {
    throw cannotDeal(say.nothingCrosses(), notCrossingWarnings(supply.words)[0]?.fixes);
  }
  const count = Math.min(
    family.size,
    wordsToUse(supply.words.length, options.wordCount, 'crossword'),
  );
  const pool = startingWithCrossing(chance.shuffled([...family])).slice(0, MOST_TRIED);
  const woven = weave(
    pool.map(({ spelling }) => spelling.cells),
    count,
    chance,
  );

  const placed = new Set(woven.map(({ word }) => at(pool, word)));
  const unused = supply.words.filter((word) => !placed.has(word));
  const isFull = placed.size === (options.wordCount ?? MOST_WORDS);
  const overs = options.wordCount === undefined ? surplusWarnings(unused) : [];
  return {
    content: contentOf(woven, pool, idOf),
    settled: { side: supply.side, wordCount: placed.size },
    warnings: [...supply.warnings(), ...(isFull ? overs : notCrossingWarnings(unused))],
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

export function suggest(rows: readonly Row[]): Suggestion<Options> {
  return suggestWordCount(capacityOf(rows, DEMANDS));
}
