import type { Face } from './face';

export type PracticeCard = { id: string; front: Face; back: Face };

/** What `GET /links/deck` answers: all that a link shows. It leads to no person, school or other deck. */
export type PracticeDeck = {
  /** The link's. It opens the deck's pictures, to whoever knows their IDs, and nothing else. */
  id: string;
  title: string;
  frontLanguage: string | null;
  backLanguage: string | null;
  cardCount: number;
  /** The first of them. Where there are more, `GET /links/cards` has them all. */
  cards: PracticeCard[];
  prints: { name: string; url: string }[];
};

export function linkedPictureUrl(linkId: string, pictureId: string): string {
  return `/links/${linkId}/pictures/${pictureId}`;
}
