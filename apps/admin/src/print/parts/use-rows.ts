import type { ApiError } from '@/api/api-error';
import { graphql, type ResultOf } from '@/api/graphql';
import { useDeckQuery } from '../choices/use-deck-query';

const FaceFields = graphql(`
  fragment RowFace on Face {
    text
    html
    hint
    pictureNotes {
      description
      credit
    }
    picture {
      url
    }
  }
`);

const RowsQuery = graphql(
  `
    query RowsToPrint($id: ID!) {
      deck(id: $id) {
        cards {
          nodes {
            id
            front {
              ...RowFace
            }
            back {
              ...RowFace
            }
          }
        }
      }
    }
  `,
  [FaceFields],
);

type Card = NonNullable<ResultOf<typeof RowsQuery>['deck']>['cards']['nodes'][number];

/** A card with the number that it has in the editor. */
export type NumberedRow = Card & { number: number };

export function useRows(deckId: string): {
  rows?: NumberedRow[];
  error: ApiError | null;
  retry: () => void;
} {
  const { data, error, refetch } = useDeckQuery(RowsQuery, { id: deckId });
  const rows = data?.deck?.cards.nodes.map((card, index) => ({ ...card, number: index + 1 }));
  return { rows, error, retry: refetch };
}
