import type { FaceId } from '../dealing/face-list';
import type { Square } from './squares';

/** Rows of cells, each from left to right as printed. */
export type Grid = (string | null)[][];

/** What of a face goes in a grid. */
export interface Spelling {
  /** What stays out of the grid before the word, with any space after it. */
  article: string;
  /** As it is written, with its spaces and punctuation. */
  text: string;
  cells: string[];
  /** `3, 5` for two words, and `4-3` for one with a hyphen. */
  lengths: string;
}

export interface PlacedWord extends Spelling {
  face: FaceId;
  /** The other side of its card, without anything that gives the word away. */
  clue: FaceId | null;
  /** Its first and last letter. */
  from: Square;
  to: Square;
}
