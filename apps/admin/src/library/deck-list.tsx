import { FolderOpen, SearchX, Trash2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, LinkButton } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { EmptyState, ErrorState, Loading } from '@/ui/states';
import { count } from '@/ui/wording';
import { DeckTile } from './deck-tile';
import tiles from './deck-tile.module.css';
import { isNarrowed, libraryPath, type LibraryView } from './library-view';
import styles from './library.module.css';
import type { DeckPages } from './use-decks';

interface DeckListProps {
  view: LibraryView;
  place: string;
  decks: DeckPages;
}

export function DeckList({ view, place, decks }: DeckListProps): ReactNode {
  if (decks.error) return <ErrorState error={decks.error} onRetry={decks.refetch} />;
  if (!decks.data) return <Loading />;
  const total = decks.data.pages[0]?.totalCount ?? 0;

  return (
    <Stack gap={3}>
      <div role="status">
        {total > 0 ? (
          <h2 className={styles.caption}>
            {count(total, 'deck')}
            {isNarrowed(view) && ' found'}
          </h2>
        ) : (
          !decks.isPlaceholderData && <NoDecks view={view} place={place} />
        )}
      </div>
      <ul className={tiles.tiles}>
        {decks.data.pages.flatMap(({ nodes }) =>
          nodes.map((deck) => <DeckTile key={deck.id} deck={deck} />),
        )}
      </ul>
      {decks.hasNextPage && (
        <Button isPending={decks.isFetchingNextPage} onPress={() => decks.fetchNextPage()}>
          Show more decks
        </Button>
      )}
    </Stack>
  );
}

function NoDecks({ view, place }: Omit<DeckListProps, 'decks'>): ReactNode {
  if (isNarrowed(view)) {
    const everywhere = place !== '/' && view.q && (
      <LinkButton href={libraryPath({ q: view.q })}>Search all decks</LinkButton>
    );
    return (
      <EmptyState
        icon={<SearchX />}
        title="No deck matches"
        action={
          <>
            {everywhere}
            <LinkButton href={place}>Clear the search</LinkButton>
          </>
        }
      >
        The search looks at titles, tags and the words on the cards.
      </EmptyState>
    );
  }
  if (view.view === 'bin') return <EmptyState icon={<Trash2 />} title="The bin is empty" />;
  if (view.view === 'colleagues') {
    return (
      <EmptyState icon={<Users />} title="Nothing from colleagues yet">
        What they add or change in your schools’ collections will show here.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={<FolderOpen />} title="No decks here yet">
      Start one with “New deck”
      {view.view !== 'private' && ', or open one of your own and choose “Share”'}.
    </EmptyState>
  );
}
