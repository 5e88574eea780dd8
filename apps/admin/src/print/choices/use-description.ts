import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import type { GameInput } from './input';
import { GameFields, type GameDescription } from './queries';

const DescriptionQuery = graphql(
  `
    query GameDescription($game: GameInput!) {
      printRules {
        games(inputs: [$game]) {
          ...GameFields
        }
      }
    }
  `,
  [GameFields],
);

const DefaultsQuery = graphql(`
  query GameDefaults($game: GameInput!, $language: String) {
    printRules {
      games(inputs: [$game], language: $language) {
        options
      }
    }
  }
`);

/** Default phrases, such as "Who has…?", are in the language of the print. */
export function useUsual(
  known: GameDescription,
  game: GameInput,
  language?: string | null,
): GameDescription {
  const { data } = useApiQuery(
    DefaultsQuery,
    { game, language },
    { enabled: !!language, staleTime: 'static' },
  );
  return { ...known, ...data?.printRules.games[0] };
}

/** It needs no deal, so the options that would end a refusal are there during one. */
export function useDescription(game: GameInput, usual: GameDescription): GameDescription {
  const { data } = useApiQuery(
    DescriptionQuery,
    { game },
    { placeholderData: (previous) => previous, staleTime: 'static', gcTime: 30_000 },
  );
  return data?.printRules.games.find(({ game }) => game === usual.game) ?? usual;
}
