import { graphql, type ResultOf } from '@/api/graphql';
import { ManagedDeck } from '@/library/managed-deck';

export const AboutDeck = graphql(
  `
    query AboutDeck($id: ID!) {
      deck(id: $id) {
        ...ManagedDeck
        credit
        viewerCanEdit
      }
    }
  `,
  [ManagedDeck],
);

/** Null once the deck is out of the viewer's reach. */
export type About = ResultOf<typeof AboutDeck>['deck'];
