import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { LoadingOrError } from '@/ui/states';
import { toast } from '@/ui/toast';
import { useEditor } from '../editor-context';
import styles from './history.module.css';
import { RevisionEntry } from './revision-entry';
import { DeckHistory } from './revisions';
import { groupRuns } from './runs';

const RestoreDeck = graphql(`
  mutation RestoreDeck($id: ID!, $version: Int!) {
    deckRestore(id: $id, version: $version) {
      version
    }
  }
`);

export function HistoryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { deckId: id, session } = useEditor();

  const history = useInfiniteQuery({
    queryKey: ['history', id],
    queryFn: async ({ pageParam: after }) => {
      await session.save();
      return (await request(DeckHistory, { id, after })).deck?.history;
    },
    initialPageParam: null as string | null,
    getNextPageParam: (page) => (page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null),
    gcTime: 0,
  });

  const restore = useMutation({
    mutationFn: (version: number) => request(RestoreDeck, { id, version }),
    onSuccess: async () => {
      await session.catchUp();
      onClose();
      toast('The deck is restored. The later versions are still in its history.');
    },
  });

  const revisions = history.data?.pages.flatMap((page) => page?.nodes ?? []);
  const restoreTo = (version: number): ReactNode =>
    version === revisions?.[0]?.version ? (
      <Muted>Now</Muted>
    ) : (
      <Button
        size="small"
        isPending={restore.isPending && restore.variables === version}
        onPress={() => restore.mutate(version)}
      >
        Restore
      </Button>
    );

  return (
    <Dialog title="History" size="side" onClose={onClose}>
      <Muted>
        Restoring puts the deck back as it was after that change. Nothing is lost: it is one more
        step in the history.
      </Muted>
      {restore.error && <Notice tone="error">{restore.error.message}</Notice>}
      {!revisions && <LoadingOrError error={history.error} onRetry={history.refetch} />}
      <ol className={styles.revisions}>
        {groupRuns(revisions ?? []).map((run) => (
          <RevisionEntry key={run[0].version} run={run} restoreTo={restoreTo} />
        ))}
      </ol>
      {history.hasNextPage && (
        <Button isPending={history.isFetchingNextPage} onPress={() => history.fetchNextPage()}>
          Show earlier changes
        </Button>
      )}
    </Dialog>
  );
}
