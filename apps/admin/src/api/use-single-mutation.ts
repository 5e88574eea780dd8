import {
  hashKey,
  useMutation,
  useQueryClient,
  type UseMutationOptions,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useId } from 'react';

export interface SingleMutationOptions<Data, Failure, Variables> extends UseMutationOptions<
  Data,
  Failure,
  Variables
> {
  /** Its success leads away from the screen, so it stays pending while the next one loads. */
  isFinal?: boolean;
  /** A call with other variables is a new wish, such as the next value of a setting, and waits its turn. */
  takesTurns?: boolean;
}

export type SingleMutation<Data, Failure, Variables> = Omit<
  UseMutationResult<Data, Failure, Variables>,
  'isPending'
> & { isPending: boolean };

/** `mutate` does nothing while it is pending. `isPending` reaches a button too late to see to that. */
export function useSingleMutation<Data, Failure = Error, Variables = void>({
  isFinal = false,
  takesTurns = false,
  ...options
}: SingleMutationOptions<Data, Failure, Variables>): SingleMutation<Data, Failure, Variables> {
  const id = useId();
  const { mutationKey = [id] } = options;
  const cache = useQueryClient().getMutationCache();
  const mutation = useMutation({ ...options, mutationKey, scope: { id } });
  const holds = (status?: string): boolean =>
    status === 'pending' || (isFinal && status === 'success');

  return {
    ...mutation,
    isPending: holds(mutation.status),
    mutate(...given) {
      const last = cache.findAll({ mutationKey }).at(-1)?.state;
      const isNewWish = takesTurns && hashKey([given[0]]) !== hashKey([last?.variables]);
      if (!holds(last?.status) || isNewWish) mutation.mutate(...given);
    },
  };
}
