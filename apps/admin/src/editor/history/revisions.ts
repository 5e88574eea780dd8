import type { Side } from '@deckwright/deck';
import { FaceWords } from '../../api/face-words';
import { graphql, type ResultOf } from '../../api/graphql';

const PastFace = graphql(
  `
    fragment PastFace on Face {
      ...FaceWords
      picture {
        url
      }
    }
  `,
  [FaceWords],
);

const PastCard = graphql(
  `
    fragment PastCard on CardSnapshot {
      front {
        ...PastFace
      }
      back {
        ...PastFace
      }
    }
  `,
  [PastFace],
);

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
                ...PastCard
              }
              after {
                ...PastCard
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
  [PastCard],
);

type History = NonNullable<NonNullable<ResultOf<typeof DeckHistory>['deck']>['history']>;
export type Revision = History['nodes'][number];
export type Edit = Revision['edits'][number];

export function changesSide({ before, after }: Edit, side: Side): boolean {
  return JSON.stringify(before?.[side]) !== JSON.stringify(after?.[side]);
}
