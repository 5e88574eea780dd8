import { Chance } from '../dealing/chance';
import { at, range } from '../lists';
import { Board, type Placement, type Word } from './board';

/** Tries are counted and never timed, so that a seed gives the same grid on every machine. */
const STARTS = 4;
const MOST_TRIES = 400;
const TRIES_A_WORD = 20;
/** To fill a grid from words that seldom cross: tries times words, within a least and a most of tries. */
const FILLING = { work: 100_000, least: 150, most: 1500, triesAStart: 30 };
/** A try that is worse by no more than this part still replaces the last, to get out of dead ends. */
const SLACK = 0.02;
/** No saving of room is worth a word. */
const MISSING_WORD = 2000;
/** Crossings are what a solver works from, so each is worth some room. */
const CROSSING = 6;
/** Words go in longest first, as if each were up to this many letters longer. */
const LENGTH_NOISE = 4;

export interface Woven {
  /** Its place among the words given. */
  word: number;
  row: number;
  column: number;
  isDown: boolean;
}

/** Adds words in turn, up to `count` in all. One with no place may find one on a word that came after it. */
function addAll(board: Board, words: readonly number[], count: number, chance: Chance): void {
  const placed = new Set(board.placements.map(({ word }) => word));
  let waiting = words.filter((word) => !placed.has(word));
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    waiting = waiting.filter((word) => board.placements.length < count && !board.add(word, chance));
  }
}

/** Each try keeps some of the first placements of the last one, and adds the other words afresh. */
function closest(
  board: Board,
  words: readonly Word[],
  wanted: readonly number[],
  chance: Chance,
): Placement[] {
  const complete = (kept: Placement[]): number => {
    board.reset(kept);
    const placed = new Set(kept.map(({ word }) => word));
    const longestFirst = wanted
      .filter((word) => !placed.has(word))
      .map((word) => ({ word, rank: at(words, word).length + LENGTH_NOISE * chance.fraction() }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ word }) => word);
    addAll(board, longestFirst, wanted.length, chance);
    const missing = wanted.length - board.placements.length;
    return MISSING_WORD * missing + board.size - CROSSING * board.crossings;
  };

  let best = { cost: Infinity, placements: [] as Placement[] };
  for (let start = 0; start < STARTS; start++) {
    let last = { cost: complete([]), placements: board.placements };
    for (let tries = Math.min(MOST_TRIES, TRIES_A_WORD * wanted.length); tries > 0; tries--) {
      if (last.cost < best.cost) best = last;
      const cost = complete(last.placements.slice(0, chance.below(last.placements.length)));
      if (cost <= last.cost + SLACK * board.size) last = { cost, placements: board.placements };
    }
  }
  return best.placements;
}

function boardFor(spellings: readonly string[][]): { board: Board; words: Word[] } {
  const numbers = new Map([...new Set(spellings.flat())].map((cell, index) => [cell, index + 1]));
  const words = spellings.map((cells): Word => cells.map((cell) => numbers.get(cell) ?? 0));
  return { board: new Board(words, numbers.size), words };
}

function wovenOn(board: Board, placements: Placement[]): Woven[] {
  board.reset(placements);
  return placements.map((placement) => ({ word: placement.word, ...board.locate(placement) }));
}

/** Few Chinese or Hindi words share a letter, so this lets the grid choose its own words. */
function fullest(board: Board, all: readonly number[], count: number, chance: Chance): Placement[] {
  const { work, least, most, triesAStart } = FILLING;
  const allowed = Math.max(least, Math.min(most, work / all.length));
  let [best, last]: [Placement[], Placement[]] = [[], []];
  for (let tries = 0; tries < allowed && best.length < Math.min(count, all.length); tries++) {
    if (tries % triesAStart === 0) last = [];
    board.reset(last.slice(0, chance.below(last.length + 1)));
    addAll(board, chance.shuffled(all), count, chance);
    if (board.placements.length >= last.length) last = board.placements;
    if (last.length > best.length) best = last;
  }
  return best;
}

/** As many of the words as it can cross, up to `most`. A lower `most` only stops the same search sooner. */
export function fullestWeave(spellings: readonly string[][], most: number): Woven[] {
  const { board, words } = boardFor(spellings);
  return wovenOn(board, fullest(board, range(words.length), most, new Chance('', 'fullest')));
}

/** Crosses the first `count` words in a small box. Later words stand in for any that find no place. */
export function weave(spellings: readonly string[][], count: number, chance: Chance): Woven[] {
  const { board, words } = boardFor(spellings);
  const all = range(words.length);
  board.reset(closest(board, words, range(count), chance));
  addAll(board, all, count, chance);
  const isFull = board.placements.length === count;
  return wovenOn(board, isFull ? board.placements : fullest(board, all, count, chance));
}
