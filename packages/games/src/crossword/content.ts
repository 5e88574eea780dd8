import type { Grid, PlacedWord } from '../puzzle/content';

export interface NumberedWord extends PlacedWord {
  number: number;
}

export interface Content {
  /** Solved. A cell that is in no word is null. */
  grid: Grid;
  /** By their numbers. */
  words: NumberedWord[];
}

export const runsDown = ({ from, to }: PlacedWord): boolean => from.column === to.column;
