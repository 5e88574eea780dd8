import type { Chance } from '../dealing/chance';

/** A grid stays within this many cells each way, or its squares would be too small to write in. */
const LONGEST_SIDE = 40;
/** The first word starts in the middle, and there is always an empty rim. */
const SIDE = 2 * LONGEST_SIDE + 4;
const [ACROSS, DOWN] = [1, SIDE];
const MIDDLE = (SIDE / 2) * SIDE + SIDE / 2;

/** A crossing is worth this many cells of growth. */
const CROSSING = 7;
const NOISE = 4;

// Looked up once: this is the hot loop, and in a test's sandbox every use of a global is slow.
const { max, min } = Math;

/** A word's letters as numbers from 1. */
export type Word = readonly number[];

export interface Placement {
  word: number;
  start: number;
  step: number;
}

/** A long, thin box makes small squares on a page, so it counts as larger than it is. */
function sizeOf(width: number, height: number): number {
  const longer = max(width, height);
  return longer * max(min(width, height), longer * 0.7);
}

/** Words that cross, placed one at a time so that every run of letters is always one of them. */
export class Board {
  placements: Placement[] = [];
  crossings = 0;
  private readonly letters = new Uint16Array(SIDE * SIDE);
  /** The step of the word through each cell, or both steps added where two cross. */
  private readonly steps = new Uint8Array(SIDE * SIDE);
  private readonly cellsWith: number[][];
  private left = SIDE;
  private right = 0;
  private top = SIDE;
  private bottom = 0;

  constructor(
    private readonly words: readonly Word[],
    letterCount: number,
  ) {
    this.cellsWith = Array.from({ length: letterCount + 1 }, () => []);
  }

  get size(): number {
    return sizeOf(this.right - this.left + 1, this.bottom - this.top + 1);
  }

  /** Starts again from placements that were made in this order before. */
  reset(placements: readonly Placement[]): void {
    for (const cells of this.cellsWith) {
      for (const cell of cells) this.letters[cell] = this.steps[cell] = 0;
      cells.length = 0;
    }
    this.left = this.top = SIDE;
    this.right = this.bottom = this.crossings = 0;
    this.placements = [];
    for (const placement of placements) this.put(placement);
  }

  /** Puts a word where it crosses most and grows the box least. False if it has no place. */
  add(word: number, chance: Chance): boolean {
    const best =
      this.placements.length === 0
        ? { word, start: MIDDLE, step: ACROSS }
        : this.bestPlace(word, chance);
    if (best) this.put(best);
    return best !== undefined;
  }

  /** Where a word starts, from the top left corner of the box. */
  locate({ start, step }: Placement): { row: number; column: number; isDown: boolean } {
    const [row, column] = [(start / SIDE) | 0, start % SIDE];
    return { row: row - this.top, column: column - this.left, isDown: step === DOWN };
  }

  private bestPlace(word: number, chance: Chance): Placement | undefined {
    const letters = this.words[word] as Word;
    let best: Placement | undefined;
    let bestScore = 0;
    for (let index = 0; index < letters.length; index++) {
      for (const cell of this.cellsWith[letters[index] as number] as number[]) {
        const step = ACROSS + DOWN - (this.steps[cell] as number);
        if (step === 0) continue;
        const start = cell - index * step;
        const crossings = this.crossingsAt(letters, start, step);
        if (crossings === 0) continue;
        const down = step === DOWN;
        const x = (cell % SIDE) - (down ? 0 : index);
        const y = ((cell / SIDE) | 0) - (down ? index : 0);
        const reach = letters.length - 1;
        const width = max(this.right, down ? x : x + reach) - min(this.left, x) + 1;
        const height = max(this.bottom, down ? y + reach : y) - min(this.top, y) + 1;
        if (width > LONGEST_SIDE || height > LONGEST_SIDE) continue;
        const score = CROSSING * crossings - sizeOf(width, height) + NOISE * chance.fraction();
        if (best && score <= bestScore) continue;
        best = { word, start, step };
        bestScore = score;
      }
    }
    return best;
  }

  /** 0 where the word would touch a letter that it does not cross. */
  private crossingsAt(word: Word, start: number, step: number): number {
    const { letters, steps } = this;
    const beside = ACROSS + DOWN - step;
    if (letters[start - step] || letters[start + word.length * step]) return 0;
    let crossings = 0;
    for (let index = 0, cell = start; index < word.length; index++, cell += step) {
      if (letters[cell]) {
        if (letters[cell] !== word[index] || steps[cell] !== beside) return 0;
        crossings++;
      } else if (letters[cell - beside] || letters[cell + beside]) {
        return 0;
      }
    }
    return crossings;
  }

  private put(placement: Placement): void {
    const { word, start, step } = placement;
    let cell = start - step;
    for (const letter of this.words[word] as Word) {
      cell += step;
      if (this.letters[cell]) this.crossings++;
      else this.cellsWith[letter]?.push(cell);
      this.letters[cell] = letter;
      this.steps[cell] = (this.steps[cell] as number) + step;
    }
    this.left = min(this.left, start % SIDE);
    this.top = min(this.top, (start / SIDE) | 0);
    this.right = max(this.right, cell % SIDE);
    this.bottom = max(this.bottom, (cell / SIDE) | 0);
    this.placements.push(placement);
  }
}
