import { BLANK_FACE, type Face, type Words } from '@deckwright/deck';
import type { FaceId } from '../dealing/face-list';
import { at } from '../lists';
import type { Entry } from '../printable';

export interface Sentence {
  face: FaceId;
  /** The other side of its card, for the key. */
  meaning: FaceId | null;
  /** Its face's picture, which has a tile of its own before the words. */
  picture: Face['picture'];
  /** In the right order. */
  words: Words[];
  /** Places in `words`, in print order. */
  shuffled: number[];
}

export interface Content {
  sentences: Sentence[];
}

/** In print order. */
export function tilesOf({ picture, words, shuffled }: Sentence): Face[] {
  const tiles = shuffled.map((place) => ({ ...BLANK_FACE, ...at(words, place) }));
  return picture ? [{ ...BLANK_FACE, picture }, ...tiles] : tiles;
}

export function entries({ sentences }: Content): Record<'cards' | 'key', Entry[][]> {
  return {
    cards: sentences.flatMap(tilesOf).map((tile) => [tile]),
    key: sentences.map(({ face }) => [face]),
  };
}
