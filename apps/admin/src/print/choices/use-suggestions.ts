import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { request } from '@/api/client';
import { graphql, type ResultOf } from '@/api/graphql';
import type { Deck } from './deck';
import type { Chosen } from './link';

const SuggestionsQuery = graphql(`
  query PrintSuggestions($deckIds: [ID!]!, $pupils: Int, $cardIds: [ID!], $eachDeck: Boolean) {
    printSource(deckIds: $deckIds) {
      suggestions(pupils: $pupils, cardIds: $cardIds, eachDeck: $eachDeck) {
        cardCount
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

export type Suggestions = ResultOf<typeof SuggestionsQuery>['printSource']['suggestions'];

const NONE: Suggestions = { cardCount: 0, hasHints: false, hasReadings: false, games: [] };

/**
 * What suits the cards in use and the class. Undefined until the first answer; `isStale` while a later
 * one is on its way. Where the deck cannot be read there are none, and the preview says why.
 */
export function useSuggestions(
  deck: Deck | null,
  { pupils, cardIds }: Chosen,
): { suggestions?: Suggestions; isStale: boolean } {
  const variables = { deckIds: deck?.ids ?? [], eachDeck: deck?.eachDeck, pupils, cardIds };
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
  return { suggestions: data?.printSource.suggestions, isStale: isPlaceholderData };
}
