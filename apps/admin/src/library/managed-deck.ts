import { graphql, type ResultOf } from '@/api/graphql';

export const ManagedDeck = graphql(`
  fragment ManagedDeck on Deck {
    id
    title
    viewerCanManage
    viewerCanAdminister
    collection {
      id
      title
      school {
        id
      }
    }
  }
`);

export type Managed = ResultOf<typeof ManagedDeck>;

/** Null stands for the viewer's private decks. Only a school's admin takes a deck out of the school. */
export function mayMoveTo(deck: Managed, place: Managed['collection']): boolean {
  const staysInSchool = deck.collection?.school.id === place?.school.id;
  return deck.viewerCanManage && (staysInSchool || deck.viewerCanAdminister);
}
