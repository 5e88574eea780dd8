import { useEffect, useEffectEvent, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useApiMutation, useApiQuery } from '@/api/hooks';
import { useChoices } from '../choices/choices';
import { downloadFile, printFile } from './deliver';
import { isUnderWay, PrintFields, type Print } from './prints';

const CreateMutation = graphql(`
  mutation PrintCreate($input: GenerationInput!) {
    generationJobCreate(input: $input) {
      id
    }
  }
`);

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

/** Makes the file for the choices on the screen, and hands it over once it is ready. */
export function usePrinting(): Printing {
  const { deck, input } = useChoices();
  const shown = JSON.stringify([input, deck?.version]);
  const [order, setOrder] = useState<{ outlet: Outlet; shown: string }>();
  const create = useApiMutation(CreateMutation);
  const id = create.data?.generationJobCreate.id;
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
  const isCurrent = order?.shown === shown;

  const url = print?.downloadUrl;
  const onReady = useEffectEvent(() => print && order && deliver(print, order.outlet));
  useEffect(() => {
    if (url) onReady();
  }, [url]);

  function start(outlet: Outlet): void {
    const format = outlet === 'png' ? 'PNG' : 'PDF';
    setOrder({ outlet, shown });
    if (url && isCurrent && print.format === format) deliver(print, outlet);
    else create.mutate({ input: { ...input, format } });
  }

  const actions = { start, dismiss: () => setOrder(undefined) };
  if (!isWaiting && !isCurrent) return actions;
  const error = create.error?.message ?? (isWaiting ? followed.error?.message : print?.error);
  return {
    ...actions,
    print,
    pending: isWaiting ? order?.outlet : undefined,
    error: error ?? undefined,
  };
}

function deliver(print: Print, outlet: Outlet): void {
  const url = outlet === 'key' ? print.keyUrl : print.downloadUrl;
  if (url) (outlet === 'printer' ? printFile : downloadFile)(url);
}
