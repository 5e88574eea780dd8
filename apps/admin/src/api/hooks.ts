import {
  useQuery,
  useQueryClient,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { TadaDocumentNode } from 'gql.tada';
import { print } from 'graphql';
import type { ApiError } from './api-error';
import { request } from './client';
import {
  useSingleMutation,
  type SingleMutation,
  type SingleMutationOptions,
} from './use-single-mutation';

export function useApiQuery<Data, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  options?: Omit<UseQueryOptions<NoInfer<Data>, ApiError>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Data, ApiError> {
  return useQuery<Data, ApiError>({
    queryKey: [print(document), variables],
    queryFn: ({ signal }) => request(document, variables, signal),
    ...options,
  });
}

/** After a mutation every query on the screen is asked again, so that none shows stale data. */
export function useApiMutation<Data, Variables>(
  document: TadaDocumentNode<Data, Variables>,
  options?: Pick<
    SingleMutationOptions<NoInfer<Data>, ApiError, NoInfer<Variables>>,
    'onSuccess' | 'onError' | 'isFinal'
  >,
): SingleMutation<Data, ApiError, Variables> {
  const queries = useQueryClient();
  return useSingleMutation<Data, ApiError, Variables>({
    takesTurns: !options?.isFinal,
    mutationFn: (variables) => request(document, variables),
    onSettled: (_, error) => void (error ?? queries.invalidateQueries()),
    ...options,
  });
}
