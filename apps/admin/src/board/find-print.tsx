import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { dateAndTime, sideBySide } from '@/language/formats';
import { SearchField } from '@/ui/field';
import { Muted, Panel, Stack } from '@/ui/layout';
import { Page } from '@/ui/page';
import { LoadingOrError } from '@/ui/states';
import { useDebounced } from '@/ui/use-debounced';
import { BoardButtons } from './board-buttons';
import { texts } from './texts';

const PrintsToShow = graphql(`
  query PrintsToShow($deckId: ID, $seed: String) {
    generationJobs(deckId: $deckId, seed: $seed, first: 50) {
      nodes {
        id
        title
        game
        gameName
        seed
        createdAt
        deckId
        keyUrl
        eachDeck
      }
    }
  }
`);

/** The latest prints that have a key. A code is looked for in every deck. */
export function FindPrint({ deckId }: { deckId: string | null }): ReactNode {
  const [typed, setTyped] = useState('');
  const seed = useDebounced(typed.trim(), 250);
  const { data, error, refetch } = useApiQuery(PrintsToShow, seed ? { seed } : { deckId }, {
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  const prints = data?.generationJobs.nodes.filter(({ keyUrl }) => keyUrl);
  return (
    <Page
      title={texts.whiteboard()}
      description={texts.aboutFinding()}
      back={deckId ? { href: `/deck/?id=${deckId}`, label: texts.backToDeck() } : undefined}
    >
      <SearchField label={texts.findCode()} value={typed} onChange={setTyped} />
      {!prints && <LoadingOrError error={error} onRetry={refetch} />}
      <div role="status">
        {prints?.length === 0 && <Muted>{seed ? texts.noSuchCode() : texts.noPrints()}</Muted>}
      </div>
      {prints?.map((print) => (
        <Panel key={print.id}>
          <Stack gap={2}>
            <h2>
              <bdi>{sideBySide(print.deckId && print.title, print.gameName)}</bdi>
            </h2>
            <Muted>{sideBySide(texts.code(print), dateAndTime(print.createdAt))}</Muted>
            <BoardButtons print={print} />
          </Stack>
        </Panel>
      ))}
    </Page>
  );
}
