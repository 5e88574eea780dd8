import type { FaceId } from '../dealing/face-list';

export interface Card {
  front: FaceId;
  /** Absent where only the first side was asked for. */
  back?: FaceId;
}

export interface Content {
  /** In print order, by the sides of the printed card. */
  cards: Card[];
}

export const facesOf = ({ front, back }: Card): FaceId[] =>
  back === undefined ? [front] : [front, back];
