import { keepPreviousData } from '@tanstack/react-query';
import { Download, Printer, RotateCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useApiMutation, useApiQuery } from '@/api/hooks';
import { BoardButtons } from '@/board/board-buttons';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { downloadFile } from '@/ui/download';
import { SearchField } from '@/ui/field';
import { Muted, Row } from '@/ui/layout';
import { EmptyState, LoadingOrError } from '@/ui/states';
import { toast } from '@/ui/toast';
import { useDebounced } from '@/ui/use-debounced';
import { useChoices } from '../choices/choices';
import { keyTextsOf } from '../games/games';
import { Checks } from '../output/checks';
import { FileButtons } from '../output/file-buttons';
import { isUnderWay, RepeatMutation } from '../output/prints';
import { Progress } from '../output/progress';
import { gameTitleOf, PrintsQuery, type EarlierPrint } from './earlier-print';
import styles from './earlier.module.css';
import { PrintSummary } from './print-summary';
import { texts } from './texts';

type Open = (print: EarlierPrint) => void;

interface EarlierPrintsProps {
  /** The code to start by looking for. */
  code?: string;
  onOpen: Open;
  onClose: () => void;
}

export function EarlierPrints({ code = '', onOpen, onClose }: EarlierPrintsProps): ReactNode {
  const [typed, setTyped] = useState(code);
  const seed = useDebounced(typed.trim(), 250);
  return (
    <Dialog title={texts.title()} size="side" onClose={onClose}>
      <Muted>{texts.keepsCards()}</Muted>
      <SearchField label={texts.findCode()} value={typed} onChange={setTyped} />
      <PrintsFrom key={seed} seed={seed} after={null} onOpen={onOpen} />
    </Dialog>
  );
}

/** One page of prints and, when asked, the pages after it. A code is looked for in every deck. */
function PrintsFrom({
  seed,
  after,
  onOpen,
}: {
  seed: string;
  after: string | null;
  onOpen: Open;
}): ReactNode {
  const { deck } = useChoices();
  const [showsOlder, setShowsOlder] = useState(false);
  const { data, error, refetch } = useApiQuery(
    PrintsQuery,
    seed ? { seed, after } : { deckIds: deck?.ids, after },
    {
      gcTime: 0,
      placeholderData: keepPreviousData,
      refetchInterval: ({ state }) => !!state.data?.generationJobs.nodes.some(isUnderWay) && 500,
    },
  );
  if (!data) return <LoadingOrError error={error} onRetry={refetch} />;
  const { nodes, pageInfo } = data.generationJobs;
  if (nodes.length === 0) {
    return seed ? (
      <Muted>{texts.noSuchCode()}</Muted>
    ) : (
      <EmptyState icon={<Printer />} title={texts.emptyTitle()}>
        {texts.empty()}
      </EmptyState>
    );
  }
  return (
    <>
      {nodes.map((print) => (
        <ListedPrint key={print.id} print={print} onOpen={onOpen} />
      ))}
      {pageInfo.hasNextPage &&
        (showsOlder ? (
          <PrintsFrom seed={seed} after={pageInfo.endCursor} onOpen={onOpen} />
        ) : (
          <Button onPress={() => setShowsOlder(true)}>{texts.older()}</Button>
        ))}
    </>
  );
}

function ListedPrint({ print, onOpen }: { print: EarlierPrint; onOpen: Open }): ReactNode {
  const { deck } = useChoices();
  const repeat = useApiMutation(RepeatMutation, { onError: (error) => toast(error.message) });
  const game = gameTitleOf(print);
  const url = print.downloadUrl;
  return (
    <article className={styles.listed}>
      <h3>
        {print.deckIds.length > 0 && print.title !== deck?.title
          ? texts.gameOfDeck({ game, title: print.title })
          : game}
      </h3>
      <PrintSummary print={print} />
      {isUnderWay(print) ? (
        <Progress print={print} />
      ) : url ? (
        <>
          <Row>
            {print.format === 'PDF' && (
              <Button size="small" icon={<Printer />} onPress={() => onOpen(print)}>
                {texts.open()}
              </Button>
            )}
            <Button size="small" icon={<Download />} onPress={() => downloadFile(url)}>
              {texts.download()}
            </Button>
          </Row>
          {print.keyUrl && <FileButtons labels={keyTextsOf(print.game)} url={print.keyUrl} />}
          <BoardButtons print={print} />
          <Checks checks={print.checks} />
        </>
      ) : (
        <Row gap={3}>
          <Muted>{print.error ?? texts.cancelled()}</Muted>
          <Button
            size="small"
            icon={<RotateCw />}
            isPending={repeat.isPending}
            onPress={() => repeat.mutate({ id: print.id })}
          >
            {texts.makeAgain()}
          </Button>
        </Row>
      )}
    </article>
  );
}
