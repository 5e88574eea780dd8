'use client';

import { Download, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { downloadFile } from '@/ui/download';
import { Muted, Row, Stack } from '@/ui/layout';
import { Loading } from '@/ui/states';
import { WorkButton } from '@/ui/work-button';
import { saveAll } from '@/working-copy/sync/unsaved-work';
import { ColleagueNews } from './colleague-news';
import { useCollections, type Collection } from './collections';
import { DeckList } from './deck-list';
import { FirstPrint } from './first-print';
import { LibraryFilters } from './library-filters';
import { isNarrowed, libraryPath, useLibraryView, type LibraryView } from './library-view';
import styles from './library.module.css';
import { Sidebar } from './sidebar';
import { texts } from './texts';
import { useDecks } from './use-decks';
import { useListChoices } from './use-list-choices';

const views: Record<string, { title: () => string; description: () => string }> = {
  private: { title: texts.privateDecks, description: texts.aboutPrivateDecks },
  colleagues: { title: texts.changedByColleagues, description: texts.aboutChangedByColleagues },
  bin: { title: texts.bin, description: texts.aboutBin },
};

function headingOf(
  view: LibraryView,
  collections: Collection[],
): { title: string; description?: string } {
  const collection = collections.find(({ id }) => id === view.collection);
  if (collection) return { title: collection.title, description: collection.school.name };
  const named = views[view.view ?? ''];
  if (named) return { title: named.title(), description: named.description() };
  const school = collections.find((other) => other.school.id === view.school)?.school;
  if (view.group) return { title: view.group, description: school?.name };
  return { title: school?.name ?? texts.library() };
}

export function LibraryScreen(): ReactNode {
  const view = useLibraryView();
  const collections = useCollections();
  const choices = useListChoices(view);
  const decks = useDecks(view, choices.order, collections);
  const { title, description } = headingOf(view, collections);

  const place = libraryPath({
    view: view.view,
    school: view.school,
    group: view.group,
    collection: view.collection,
  });
  const isHome = place === '/' && !isNarrowed(view);
  const isEmpty =
    isHome && !decks.isPlaceholderData && !decks.error && !decks.data?.pages[0]?.totalCount;
  const collection = collections.find(({ id }) => id === view.collection);

  return (
    <div className={styles.library}>
      <Sidebar place={place} collections={collections} />
      {isEmpty ? (
        decks.isFetchedAfterMount ? (
          <FirstPrint />
        ) : (
          <Loading />
        )
      ) : (
        <Stack gap={5}>
          <div className={styles.heading}>
            <Stack gap={1}>
              <h1>
                <bdi>{title}</bdi>
              </h1>
              {description && <Muted>{description}</Muted>}
            </Stack>
            <Row>
              {!!collection?.deckCount && (
                <WorkButton
                  variant="quiet"
                  icon={<Download />}
                  work={() => saveAll().then(() => downloadFile(collection.archiveUrl))}
                >
                  {texts.exportAll()}
                </WorkButton>
              )}
              <LinkButton
                variant="primary"
                icon={<Plus />}
                href={collection?.viewerCanEdit ? `/new/?collection=${collection.id}` : '/new/'}
              >
                {texts.newDeck()}
              </LinkButton>
            </Row>
          </div>
          <LibraryFilters key={place} view={view} />
          {isHome && <ColleagueNews />}
          <DeckList key={`decks in ${place}`} {...{ view, place, decks, choices }} />
        </Stack>
      )}
    </div>
  );
}
