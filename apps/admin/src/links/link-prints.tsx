import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiMutation, useApiQuery } from '@/api/hooks';
import { dateAndTime } from '@/language/formats';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { LoadingOrError } from '@/ui/states';
import { Switch } from '@/ui/switch';
import type { DeckLink } from './operations';
import { texts } from './texts';

const Prints = graphql(`
  query PrintsToLink($deckId: ID!) {
    generationJobs(deckId: $deckId, first: 20) {
      nodes {
        id
        deckId
        gameName
        createdAt
        downloadUrl
        keyUrl
        print
        settled {
          takesLink
        }
      }
    }
  }
`);

const AddPrint = graphql(`
  mutation AddPrint($id: ID!, $jobId: ID!, $file: PrintFile!) {
    deckLinkAddPrint(id: $id, jobId: $jobId, file: $file) {
      id
    }
  }
`);

const RemovePrint = graphql(`
  mutation RemovePrint($id: ID!, $jobId: ID!, $file: PrintFile!) {
    deckLinkRemovePrint(id: $id, jobId: $jobId, file: $file) {
      id
    }
  }
`);

/** The deck's latest prints, and any older ones that the link hands out, each with its key apart. */
export function LinkPrints({ link, deckId }: { link: DeckLink; deckId: string }): ReactNode {
  const { data, error, refetch } = useApiQuery(Prints, { deckId });
  const add = useApiMutation(AddPrint);
  const remove = useApiMutation(RemovePrint);
  if (!data) return <LoadingOrError error={error} onRetry={refetch} />;

  // A print of several decks has cards that the link does not open.
  const prints = data.generationJobs.nodes.filter((print) => print.deckId === deckId);
  const latest = prints.flatMap((job) => {
    const { id: jobId, gameName: game, createdAt, downloadUrl, keyUrl } = job;
    const { linkId = link.id } = job.print as { linkId?: string };
    const hasOtherCode = job.settled.takesLink && linkId !== link.id;
    const values = { game, when: dateAndTime(createdAt) };
    return [
      ...(downloadUrl && !hasOtherCode
        ? [{ jobId, file: 'CARDS' as const, name: texts.print(values) }]
        : []),
      ...(keyUrl ? [{ jobId, file: 'KEY' as const, name: texts.keyOf(values) }] : []),
    ];
  });
  const isAmong = (
    files: DeckLink['prints'],
    { jobId, file }: DeckLink['prints'][number],
  ): boolean => files.some((other) => other.jobId === jobId && other.file === file);
  const files = [...latest, ...link.prints.filter((print) => !isAmong(latest, print))];
  const refusal = add.error ?? remove.error;

  return (
    <>
      <Muted>{files.length > 0 ? texts.aboutKeys() : texts.noPrints()}</Muted>
      {files.map((print) => (
        <Switch
          key={`${print.jobId} ${print.file}`}
          label={print.name}
          isSelected={isAmong(link.prints, print)}
          onChange={(isOn) =>
            (isOn ? add : remove).mutate({ id: link.id, jobId: print.jobId, file: print.file })
          }
        />
      ))}
      {refusal && <Notice tone="error">{refusal.message}</Notice>}
    </>
  );
}
