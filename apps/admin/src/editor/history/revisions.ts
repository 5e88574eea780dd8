import type { Side } from '@deckwright/deck';
import { ShownCard } from '../../api/face-fragments';
import { graphql, type ResultOf } from '../../api/graphql';

export const DeckHistory = graphql(
  `
    query DeckHistory($id: ID!, $after: String) {
      deck(id: $id) {
        history(first: 100, after: $after) {
          nodes {
            version
            createdAt
            kind
            summary
            author {
              id
              name
            }
            edits {
              cardId
              before {
                ...ShownCard
              }
              after {
                ...ShownCard
              }
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [ShownCard],
);

type History = NonNullable<NonNullable<ResultOf<typeof DeckHistory>['deck']>['history']>;
export type Revision = History['nodes'][number];
export type Edit = Revision['edits'][number];

export function changesSide({ before, after }: Edit, side: Side): boolean {
  return JSON.stringify(before?.[side]) !== JSON.stringify(after?.[side]);
}
