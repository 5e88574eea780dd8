import type { Side } from '@deckwright/deck';
import type { FaceId } from '../dealing/face-list';

export interface Tile {
  face: FaceId;
  /** The half of its pair that it is. In a deck with no backs, both halves show the front. */
  half: Side;
  /** Which of the further sets it is in, counted from 1. Absent in the first set. */
  set?: number;
}

export interface Content {
  /** In print order. */
  tiles: Tile[];
  /** Set by set and then in deck order, for the key. */
  pairs: [front: FaceId, back: FaceId][];
}

/** Those that differ, as against copies. */
export function setCountOf({ tiles }: Content): number {
  return (tiles.at(-1)?.set ?? 0) + 1;
}
