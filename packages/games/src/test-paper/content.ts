import type { FaceId } from '../dealing/face-list';

export interface Question {
  prompt: FaceId;
  /** Every right answer in the deck. The first is the one among the choices. */
  answers: FaceId[];
  /** In printed order: four to choose from, the column to match with, or none. */
  choices: FaceId[];
}

/** Questions that are matched with one column. A test of another kind is a single group. */
export type Group = Question[];

export interface Content {
  versions: Group[][];
}
