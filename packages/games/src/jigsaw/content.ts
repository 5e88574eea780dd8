import type { FaceId } from '../dealing/face-list';
import type { Entry } from '../printable';

/** Where a piece lies: its centre, in lengths of an edge, and the degrees that it is turned clockwise. */
export interface Place {
  x: number;
  y: number;
  turn: number;
}

export interface Piece {
  /** Clockwise, from the one at the bottom of the unturned piece. Null is blank. */
  edges: (FaceId | null)[];
  /** In the solved jigsaw. */
  place: Place;
}

export interface Content {
  /** In print order. */
  pieces: Piece[];
  /** The edges that touch. Any other face is a decoy. */
  pairs: [front: FaceId, back: FaceId][];
}

export function entries({ pieces, pairs }: Content): Record<'cards' | 'key', Entry[][]> {
  return { cards: pieces.map(({ edges }) => edges), key: pairs };
}
