import type { FaceId } from '../dealing/face-list';
import type { Grid, PlacedWord } from '../puzzle/content';

export interface HiddenWord extends PlacedWord {
  /** The other side of its card, where that is only a picture and the list shows the words. */
  illustration: FaceId | null;
}

export interface Content {
  /** A cell is null only where any letter of the list would spell a word again. */
  grid: Grid;
  /** In the order of the list. */
  words: HiddenWord[];
}
