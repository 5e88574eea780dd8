import type { ApiError } from '@/api/api-error';
import { FaceWords } from '@/api/face-words';
import { graphql, type ResultOf } from '@/api/graphql';
import { useChoices } from '../choices/choices';
import type { DeckPart } from '../choices/deck';
import { useDeckQuery } from '../choices/use-deck-query';

const FaceFields = graphql(
  `
    fragment RowFace on Face {
      ...FaceWords
      picture {
        url
      }
    }
  `,
  [FaceWords],
);

const RowsQuery = graphql(
  `
    query RowsToPrint($deckIds: [ID!]!) {
      printSource(deckIds: $deckIds) {
        decks {
          id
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
    }
  `,
  [FaceFields],
);

type Card = ResultOf<typeof RowsQuery>['printSource']['decks'][number]['cards']['nodes'][number];

/** A card with its deck, and the number that it has in the editor. */
export type NumberedRow = Card & { number: number; deck: DeckPart };

export function useRows(enabled = true): {
  rows?: NumberedRow[];
  error: ApiError | null;
  retry: () => void;
} {
  const { ids = [], parts = [] } = useChoices().deck ?? {};
  const { data, error, refetch } = useDeckQuery(RowsQuery, { deckIds: ids }, { enabled });
  const rows = data?.printSource.decks.flatMap(({ id, cards }) => {
    const deck = parts.find((part) => part.id === id);
    return deck ? cards.nodes.map((card, index) => ({ ...card, deck, number: index + 1 })) : [];
  });
  return { rows, error, retry: refetch };
}
