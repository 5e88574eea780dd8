import type { FaceId } from '../dealing/face-list';
import type { Entry } from '../printable';

export interface Group {
  heading: FaceId;
  cards: FaceId[];
}

export interface Content {
  /** In the order of the deck. Their headings print first. */
  groups: Group[];
  /** The cards of all groups, in print order. */
  shuffled: FaceId[];
}

export function entries({ groups, shuffled }: Content): Record<'cards' | 'key', Entry[][]> {
  return {
    cards: [...groups.map(({ heading }) => heading), ...shuffled].map((face) => [face]),
    key: groups.map(({ heading, cards }) => [heading, ...cards]),
  };
}
