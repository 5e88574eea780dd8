import { FolderOpen, SearchX, Trash2, Users } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button, LinkButton } from '@/ui/button';
import { Stack } from '@/ui/layout';
import { EmptyState, ErrorState, Loading } from '@/ui/states';
import { DeckTile } from './deck-tile';
import tiles from './deck-tile.module.css';
import { isNarrowed, libraryPath, type LibraryView } from './library-view';
import styles from './library.module.css';
import { ListHead } from './list-head';
import { texts } from './texts';
import { Tick } from './tick';
import { TickedBar } from './ticked-bar';
import { decksOn, loadAllDecks, type DeckPages } from './use-decks';
import type { ListChoices } from './use-list-choices';
import { useTicks } from './use-ticks';

interface DeckListProps {
  view: LibraryView;
  place: string;
  decks: DeckPages;
  choices: ListChoices;
}

export function DeckList({ view, place, decks, choices }: DeckListProps): ReactNode {
  const shown = decksOn(decks);
  const ticks = useTicks(shown);
  const caption = useRef<HTMLHeadingElement>(null);
  if (decks.error) return <ErrorState error={decks.error} onRetry={decks.refetch} />;
  if (!decks.data) return <Loading />;
  const total = decks.data.pages[0]?.totalCount ?? 0;
  if (total === 0) {
    return <div role="status">{!decks.isPlaceholderData && <NoDecks {...{ view, place }} />}</div>;
  }

  const isAllTicked = ticks.decks.length === shown.length && !decks.hasNextPage;
  const tickAll = async (isTicked: boolean): Promise<void> =>
    ticks.tickOnly(isTicked ? (decks.hasNextPage ? await loadAllDecks(decks) : shown) : []);
  const clear = (): void => {
    ticks.tickOnly([]);
    // The bar goes, and would take the focus with it.
    caption.current?.focus({ preventScroll: true });
  };

  return (
    <Stack gap={3}>
      <ListHead choices={choices} isSearch={!!view.q?.trim()}>
        <Tick
          label={texts.tickAll()}
          className={styles.tickAll}
          state={isAllTicked || (ticks.decks.length > 0 && 'mixed')}
          onChange={tickAll}
        />
        <div role="status">
          <h2 ref={caption} tabIndex={-1} className={styles.caption}>
            {isNarrowed(view) ? texts.decksFound({ total }) : texts.decks({ total })}
          </h2>
        </div>
      </ListHead>
      {ticks.decks.length > 0 && <TickedBar decks={ticks.decks} onClear={clear} />}
      <ul className={tiles[choices.layout]}>
        {shown.map((deck) => (
          <DeckTile
            key={deck.id}
            deck={deck}
            hasCover={choices.layout === 'tiles'}
            isTicked={ticks.has(deck.id)}
            onTick={(isTicked, withShift) => ticks.tick(deck.id, isTicked, withShift)}
          />
        ))}
      </ul>
      {decks.hasNextPage && (
        <Button isPending={decks.isFetchingNextPage} onPress={() => decks.fetchNextPage()}>
          {texts.showMoreDecks()}
        </Button>
      )}
    </Stack>
  );
}

function NoDecks({ view, place }: Pick<DeckListProps, 'view' | 'place'>): ReactNode {
  if (isNarrowed(view)) {
    const everywhere = place !== '/' && view.q && (
      <LinkButton href={libraryPath({ q: view.q })}>{texts.searchAllDecks()}</LinkButton>
    );
    return (
      <EmptyState
        icon={<SearchX />}
        title={texts.noDeckMatches()}
        action={
          <>
            {everywhere}
            <LinkButton href={place}>{texts.clearSearch()}</LinkButton>
          </>
        }
      >
        {texts.aboutSearch()}
      </EmptyState>
    );
  }
  if (view.view === 'bin') return <EmptyState icon={<Trash2 />} title={texts.theBinIsEmpty()} />;
  if (view.view === 'colleagues') {
    return (
      <EmptyState icon={<Users />} title={texts.nothingFromColleaguesYet()}>
        {texts.aboutColleagues()}
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={<FolderOpen />} title={texts.noDecksHereYet()}>
      {view.view === 'private' ? texts.startOne() : texts.startOrShareOne()}
    </EmptyState>
  );
}
