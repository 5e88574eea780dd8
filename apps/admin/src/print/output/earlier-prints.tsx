import { keepPreviousData } from '@tanstack/react-query';
import { Printer, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { graphql, type ResultOf } from '@/api/graphql';
import { useApiMutation, useApiQuery } from '@/api/hooks';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Disclosure } from '@/ui/disclosure';
import { Muted, Row } from '@/ui/layout';
import { EmptyState, LoadingOrError } from '@/ui/states';
import { toast } from '@/ui/toast';
import { count, timeAgo } from '@/ui/wording';
import { useChoices } from '../choices/choices';
import { gameNamed, keyNameOf } from '../games/games';
import { Checks } from './checks';
import { FileButtons } from './file-buttons';
import styles from './output.module.css';
import { isUnderWay, PrintFields } from './prints';
import { Progress } from './progress';

const PrintsQuery = graphql(
  `
    query EarlierPrints($deckId: ID, $after: String) {
      generationJobs(deckId: $deckId, after: $after, first: 20) {
        pageInfo {
          hasNextPage
          endCursor
        }
        nodes {
          ...PrintFields
          createdAt
          creator {
            name
          }
        }
      }
    }
  `,
  [PrintFields],
);

const RepeatMutation = graphql(`
  mutation PrintRepeat($id: ID!) {
    generationJobRepeat(id: $id) {
      id
    }
  }
`);

export function EarlierPrints({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Earlier prints" size="side" onClose={onClose}>
      <Muted>Each prints exactly as it did then, even if its deck has changed since.</Muted>
      <PrintsFrom after={null} />
    </Dialog>
  );
}

/** One page of prints and, when asked, the pages after it. */
function PrintsFrom({ after }: { after: string | null }): ReactNode {
  const { deck } = useChoices();
  const [showsOlder, setShowsOlder] = useState(false);
  const { data, error, refetch } = useApiQuery(
    PrintsQuery,
    { deckId: deck?.id, after },
    {
      gcTime: 0,
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => !!state.data?.generationJobs.nodes.some(isUnderWay) && 500,
    },
  );
  if (!data) return <LoadingOrError error={error} onRetry={refetch} />;
  const { nodes, pageInfo } = data.generationJobs;
  if (nodes.length === 0) {
    return (
      <EmptyState icon={<Printer />} title="Nothing printed yet">
        What you print or download is kept here, ready for the next class.
      </EmptyState>
    );
  }
  return (
    <>
      {nodes.map((print) => (
        <EarlierPrint key={print.id} print={print} />
      ))}
      {pageInfo.hasNextPage &&
        (showsOlder ? (
          <PrintsFrom after={pageInfo.endCursor} />
        ) : (
          <Button onPress={() => setShowsOlder(true)}>Show older prints</Button>
        ))}
    </>
  );
}

type Listed = ResultOf<typeof PrintsQuery>['generationJobs']['nodes'][number];

function EarlierPrint({ print }: { print: Listed }): ReactNode {
  const { deck } = useChoices();
  const repeat = useApiMutation(RepeatMutation, { onError: (error) => toast(error.message) });
  const title = gameNamed(print.game)?.title ?? print.game;
  const isPdf = print.format === 'PDF';
  return (
    <article className={styles.earlier}>
      <div>
        <h3>
          {title}
          {print.title !== (deck?.title ?? title) && <bdi>: {print.title}</bdi>}
        </h3>
        <Muted>
          {count(print.cardCount, 'card')}{' '}
          {isPdf ? `on ${count(print.sheetCount, 'sheet')}` : 'as PNG pictures'} · code{' '}
          <bdi>{print.seed}</bdi>
        </Muted>
        <Muted>
          {print.creator && <bdi>{print.creator.name}, </bdi>}
          {timeAgo(print.createdAt)}
        </Muted>
      </div>
      {isUnderWay(print) ? (
        <Progress print={print} />
      ) : print.downloadUrl ? (
        <>
          <FileButtons name="again" url={print.downloadUrl} isPdf={isPdf} />
          {print.keyUrl && (
            <FileButtons name={keyNameOf(print.game).toLowerCase()} url={print.keyUrl} />
          )}
          <Disclosure title="What was verified">
            <Checks checks={print.checks} />
          </Disclosure>
        </>
      ) : (
        <Row gap={3}>
          <Muted>{print.error ?? 'Cancelled.'}</Muted>
          <Button
            size="small"
            icon={<RotateCw />}
            isPending={repeat.isPending}
            onPress={() => repeat.mutate({ id: print.id })}
          >
            Make it again
          </Button>
        </Row>
      )}
    </article>
  );
}
