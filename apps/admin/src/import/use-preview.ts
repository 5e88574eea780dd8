import { useState } from 'react';
import { request } from '@/api/client';
import { useApiQuery } from '@/api/hooks';
import { useDebounced } from '@/ui/use-debounced';
import { PreviewImport, type ImportInput, type Preview } from './operations';

export interface PreviewState {
  /** The last one read from this source, so that its controls stay put while the next loads or fails. */
  preview: Preview | undefined;
  problem: string | undefined;
  isCurrent: boolean;
}

interface LatestPreview {
  /** For a click that comes before the preview does. If it fails, so will the import, which says why. */
  latest(): Promise<Preview | undefined>;
}

/** `input` is null until there is something to read. */
export function usePreview(input: ImportInput | null): PreviewState & LatestPreview {
  const wanted = JSON.stringify(input);
  const settled = useDebounced(wanted, 200);
  const isSettled = input !== null && settled === wanted;
  const query = useApiQuery(
    PreviewImport,
    { input: (JSON.parse(settled) as ImportInput | null) ?? {} },
    { enabled: isSettled, refetchOnWindowFocus: false, gcTime: 0 },
  );

  const source = input && (input.fileId ?? JSON.stringify(input.pictures ?? 'text'));
  const fresh = isSettled ? query.data?.importPreview : undefined;
  const [last, setLast] = useState({ source, preview: fresh });
  if (last.source !== source || (fresh && fresh !== last.preview)) {
    setLast({ source, preview: fresh });
  }
  return {
    preview: last.preview,
    problem: isSettled ? (query.error?.message ?? fresh?.problem ?? undefined) : undefined,
    isCurrent: fresh !== undefined,
    async latest() {
      if (fresh || !input) return fresh;
      return (await request(PreviewImport, { input }).catch(() => null))?.importPreview;
    },
  };
}
