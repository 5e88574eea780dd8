import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { request } from '@/api/client';
import { graphql, type ResultOf } from '@/api/graphql';
import type { Chosen } from './link';
import type { Deck } from './queries';

const SuggestionsQuery = graphql(`
  query PrintSuggestions($id: ID!, $pupils: Int, $cardIds: [ID!]) {
    deck(id: $id) {
      printSuggestions(pupils: $pupils, cardIds: $cardIds) {
        hasHints
        hasReadings
        games {
          game
          input
          tellingHints
        }
      }
    }
  }
`);

export type Suggestions = NonNullable<
  ResultOf<typeof SuggestionsQuery>['deck']
>['printSuggestions'];

const NONE: Suggestions = { hasHints: false, hasReadings: false, games: [] };

/**
 * What suits the cards in use and the class. Undefined until the first answer; `isStale` while a later
 * one is on its way. Where the deck cannot be read there are none, and the preview says why.
 */
export function useSuggestions(
  deck: Deck | null,
  { pupils, cardIds }: Chosen,
): { suggestions?: Suggestions; isStale: boolean } {
  const variables = { id: deck?.id ?? '', pupils, cardIds };
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['print suggestions', variables, deck?.version],
    queryFn: ({ signal }) => request(SuggestionsQuery, variables, signal),
    enabled: deck !== null,
    placeholderData: keepPreviousData,
    // Unlike a static answer, one that failed is asked for again when the connection is back.
    staleTime: ({ state }) => (state.data ? 'static' : 0),
    gcTime: 30_000,
  });
  if (!deck || error) return { suggestions: NONE, isStale: false };
  return { suggestions: data && (data.deck?.printSuggestions ?? NONE), isStale: isPlaceholderData };
}
