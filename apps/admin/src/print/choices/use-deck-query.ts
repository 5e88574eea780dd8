import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { TadaDocumentNode } from 'gql.tada';
import { print } from 'graphql';
import type { ApiError } from '@/api/api-error';
import { request } from '@/api/client';
import { useChoices } from './choices';

interface DeckQueryOptions {
  enabled?: boolean;
  gcTime?: number;
  /** Comes before the request, which is never sent if the variables change meanwhile. */
  waitFor?: () => Promise<void>;
}

/**
 * Asks for something that follows from the deck's content. An answer holds until the deck changes,
 * and stays on the screen until the next one comes. It carries the variables that it answers.
 */
export function useDeckQuery<Data, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { waitFor, ...options }: DeckQueryOptions = {},
): UseQueryResult<Data & { asked: Variables }, ApiError> {
  const { deck } = useChoices();
  return useQuery<Data & { asked: Variables }, ApiError>({
    queryKey: [print(document), variables, deck?.version],
    async queryFn({ signal }) {
      await waitFor?.();
      return { ...(await request(document, variables, signal)), asked: variables };
    },
    placeholderData: keepPreviousData,
    staleTime: 'static',
    gcTime: 30_000,
    ...options,
  });
}
