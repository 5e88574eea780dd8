import { useQueries } from '@tanstack/react-query';
import { useState } from 'react';
import { isTemporary } from '@/api/api-error';
import { request } from '@/api/client';
import { useDebounced } from '@/ui/use-debounced';
import type { SetList } from './list';
import { PreviewImport, type ImportInput, type Preview } from './operations';

export type Destination = Pick<ImportInput, 'deckId' | 'collectionId'>;

export interface PreviewedList extends SetList {
  input: ImportInput;
  /** The last one read from this list, so that its controls stay put while the next loads or fails. */
  preview: Preview | undefined;
  problem: string | undefined;
  isCurrent: boolean;
  /** Set where the problem lies with the connection or the server. */
  retry: (() => void) | undefined;
}

export const PREVIEWS = 'import preview';

export async function fetchPreview(
  { input, settings }: Pick<PreviewedList, 'input' | 'settings'>,
  signal?: AbortSignal,
): Promise<Preview> {
  const variables = { input, first: settings.cardsShown };
  return (await request(PreviewImport, variables, signal)).importPreview;
}

export function usePreviews(lists: SetList[], destination: Destination): PreviewedList[] {
  const text = lists[0]?.source.text;
  const isSettled = useDebounced(text, 200) === text;
  const asked = lists.map((list) => {
    const { choices, repeats, details } = list.settings;
    const { frontLanguage, backLanguage } = details;
    const input = {
      ...choices,
      ...list.source,
      ...destination,
      repeats,
      frontLanguage,
      backLanguage,
    };
    return { ...list, input };
  });
  const queries = useQueries({
    queries: asked.map((list) => ({
      queryKey: [PREVIEWS, list.input, list.settings.cardsShown],
      queryFn: ({ signal }: { signal: AbortSignal }) => fetchPreview(list, signal),
      enabled: isSettled,
      refetchOnWindowFocus: false,
      gcTime: 0,
    })),
  });

  const [last, setLast] = useState(new Map<string, Preview | undefined>());
  const previewed = asked.map((list, index) => {
    const { data, error, refetch } = queries[index] ?? {};
    return {
      ...list,
      preview: data ?? last.get(list.key),
      problem: error?.message ?? data?.problem ?? undefined,
      isCurrent: data !== undefined,
      retry: isTemporary(error) ? () => void refetch?.() : undefined,
    };
  });
  if (
    last.size !== lists.length ||
    previewed.some(({ key, preview }) => last.get(key) !== preview)
  ) {
    setLast(new Map(previewed.map(({ key, preview }) => [key, preview])));
  }
  return previewed;
}
