import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ApiError } from '@/api/api-error';
import { request } from '@/api/client';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { SourceQuery, type Source } from './choices/queries';

/** How soon a colleague's edit reaches the sheets, in milliseconds. */
const DECK_CHECK_INTERVAL = 5000;

/** The decks, read only after this browser has sent whatever it could of its own edits. */
export function useSavedDecks(
  deckIds: string[] | null,
): UseQueryResult<{ source: Source | null; unsentId?: string }, ApiError> {
  return useQuery({
    queryKey: ['decks to print', deckIds],
    async queryFn({ signal }) {
      if (deckIds === null) return { source: null };
      const areSaved = await Promise.all(deckIds.map((id) => saveAll(id)));
      const { printSource } = await request(SourceQuery, { deckIds }, signal);
      return { source: printSource, unsentId: deckIds[areSaved.indexOf(false)] };
    },
    gcTime: 0,
    refetchInterval: DECK_CHECK_INTERVAL,
  });
}
