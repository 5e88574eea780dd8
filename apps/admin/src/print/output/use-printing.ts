import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { hasCode } from '@/api/api-error';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { downloadFile } from '@/ui/download';
import { printFile } from './deliver';
import { isUnderWay, PrintFields, type Print } from './prints';

const PrintQuery = graphql(
  `
    query PrintProgress($id: ID!) {
      generationJob(id: $id) {
        ...PrintFields
      }
    }
  `,
  [PrintFields],
);

export type Outlet = 'printer' | 'pdf' | 'png' | 'key';

export interface Printing {
  start(outlet: Outlet): void;
  dismiss(): void;
  /** The outlet that is being waited for. */
  pending?: Outlet;
  /** The print under way, or the finished one for as long as it is what the screen shows. */
  print?: Print;
  error?: string;
}

/** Makes the file for what is on the screen, and hands it over once it is ready. */
export function usePrinting(
  onScreen: unknown,
  startJob: (format: Print['format']) => Promise<{ id: string }>,
): Printing {
  const shown = JSON.stringify(onScreen);
  const [asked, setAsked] = useState<{ outlet: Outlet; shown: string }>();
  const queries = useQueryClient();
  // After a refusal too: it may be that the deck has changed.
  const create = useSingleMutation({
    takesTurns: true,
    mutationFn: startJob,
    onSettled: () => void queries.invalidateQueries(),
  });
  const id = create.data?.id;
  const followed = useApiQuery(
    PrintQuery,
    { id: id ?? '' },
    {
      enabled: id !== undefined,
      refetchIntervalInBackground: true,
      refetchInterval: ({ state: { data } }) =>
        (!data?.generationJob || isUnderWay(data.generationJob)) && 250,
    },
  );
  const print = followed.data?.generationJob ?? undefined;
  const isWaiting = create.isPending || (id !== undefined && (!print || isUnderWay(print)));
  const isCurrent = asked?.shown === shown;

  const url = print?.downloadUrl;
  const onReady = useEffectEvent(() => print && asked && deliver(print, asked.outlet));
  useEffect(() => {
    if (url) onReady();
  }, [url]);

  function start(outlet: Outlet): void {
    const format = outlet === 'png' ? 'PNG' : 'PDF';
    setAsked({ outlet, shown });
    if (url && isCurrent && print.format === format) deliver(print, outlet);
    else create.mutate(format);
  }

  const actions = { start, dismiss: () => setAsked(undefined) };
  const error = create.error?.message ?? (isWaiting ? followed.error?.message : print?.error);
  // The screen changes because of a conflict, and must still say why nothing printed.
  if (!isWaiting && !isCurrent && !hasCode(create.error, 'CONFLICT')) return actions;
  return {
    ...actions,
    print,
    pending: isWaiting ? asked?.outlet : undefined,
    error: error ?? undefined,
  };
}

function deliver(print: Print, outlet: Outlet): void {
  const url = outlet === 'key' ? print.keyUrl : print.downloadUrl;
  if (url) (outlet === 'printer' ? printFile : downloadFile)(url);
}
