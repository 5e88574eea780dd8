import type { Chance } from '../dealing/chance';
import { at } from '../lists';
import type { Grid, PlacedWord, Spelling } from '../puzzle/content';
import { squaresIn, type Square } from '../puzzle/squares';
import { runsLeftwards } from '../worksheet/direction';
import { Field, letterOf, type Letter, type Step } from './field';
import { LetterTree } from './letter-tree';
import type { Difficulty } from './options';
import { rudeWords } from './rude-words';

// prettier-ignore
const FORWARDS: Step[] = [[0, 1], [1, 0], [1, 1], [-1, 1]];

/** For a script that runs from the left. */
const STEPS: Record<Difficulty, Step[]> = {
  EASY: FORWARDS.slice(0, 2),
  MEDIUM: FORWARDS,
  HARD: [...FORWARDS, ...FORWARDS.map(([down, across]): Step => [-down, -across])],
};

/** The part of the first grid tried that the words would cover if none crossed. */
const COVER = 0.58;
const SMALLEST_SIDE = 8;
const TRIES_A_SIZE = 3;
/** Whole grids that are made before one with empty cells is accepted. */
const TRIES_TO_FILL = 9;
const PLACES_TRIED = 30;
/** A crossing makes a place this much likelier, where chance adds up to 1. */
const CROSSING = 0.05;

type Ends = Pick<PlacedWord, 'from' | 'to'>;

let rude: LetterTree | undefined;

function hideAlong(
  field: Field,
  word: Letter[],
  step: Step,
  squares: Square[],
  chance: Chance,
): Square | undefined {
  const places = [];
  for (const from of squares) {
    const crossings = field.crossingsOf(word, from, step);
    if (crossings >= 0) places.push({ from, rank: CROSSING * crossings + chance.fraction() });
  }
  return places
    .sort((a, b) => b.rank - a.rank)
    .slice(0, PLACES_TRIED)
    .find(({ from }) => field.hide(word, from, step))?.from;
}

/** Longest first, each in the direction that has been used least. Undefined if one has no place. */
function hideAll(
  field: Field,
  words: readonly Spelling[],
  steps: Step[],
  chance: Chance,
): Ends[] | undefined {
  const squares = squaresIn(field.height, field.width);
  const directions = steps.map((step) => ({ step, uses: 0 }));
  const ends: Ends[] = [];
  const longestFirst = [...words.entries()].sort(([, a], [, b]) => b.cells.length - a.cells.length);
  for (const [index, { cells, text }] of longestFirst) {
    const letters = cells.map(letterOf);
    for (const direction of chance.shuffled(directions).sort((a, b) => a.uses - b.uses)) {
      const [down, forwards] = direction.step;
      const across = runsLeftwards(text) ? -forwards : forwards;
      const from = hideAlong(field, letters, [down, across], squares, chance);
      if (!from) continue;
      const reach = cells.length - 1;
      const to = { row: from.row + down * reach, column: from.column + across * reach };
      ends[index] = { from, to };
      direction.uses++;
      break;
    }
    if (!ends[index]) return undefined;
  }
  return ends;
}

/** Draws letters as often as the list has them, so that no word stands out. Counts the cells left empty. */
function fillAll(field: Field, pool: Letter[], chance: Chance): number {
  const alphabet = [...new Map(pool.map((letter) => [letter.shown, letter])).values()];
  return squaresIn(field.height, field.width).filter(
    (square) =>
      !field.fill(square, at(pool, chance.below(pool.length))) &&
      !chance.shuffled(alphabet).some((letter) => field.fill(square, letter)),
  ).length;
}

/** Hides every word, in a grid that grows until they all have a place. */
export function hideWords(
  words: readonly Spelling[],
  difficulty: Difficulty,
  chance: Chance,
): { grid: Grid; ends: Ends[] } {
  const pool = words.flatMap(({ cells }) => cells.map(letterOf));
  const listed = words.map(({ cells }) => cells.flatMap((cell) => letterOf(cell).plain).join(''));
  const forbidden = [LetterTree.of(listed), (rude ??= LetterTree.of(rudeWords()))];
  const longest = Math.max(...words.map(({ cells }) => cells.length));
  const firstSide = Math.max(SMALLEST_SIDE, Math.ceil(Math.sqrt(pool.length / COVER)));

  const made: { grid: Grid; ends: Ends[]; gaps: number }[] = [];
  for (let tries = 0; made.length < TRIES_TO_FILL && made.at(-1)?.gaps !== 0; tries++) {
    const side = firstSide + Math.floor(tries / TRIES_A_SIZE);
    // One very long word widens the grid, and does not also make it tall.
    const height = Math.max(side, Math.min(longest, side + 2));
    const field = new Field(height, Math.max(side, longest), forbidden);
    const ends = hideAll(field, words, STEPS[difficulty], chance);
    if (ends) made.push({ ends, gaps: fillAll(field, pool, chance), grid: field.grid });
  }
  return made.reduce((best, next) => (next.gaps < best.gaps ? next : best));
}
