'use client';

import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { hasCode } from '@/api/api-error';
import { useApiQuery } from '@/api/hooks';
import { libraryPath } from '@/library/library-view';
import { meansNoDeck, MissingDeck } from '@/library/missing-deck';
import { Page } from '@/ui/page';
import { LoadingOrError } from '@/ui/states';
import { ImportForm } from './import-form';
import { CollectionToAddTo, DeckToAddTo } from './operations';
import { texts } from './texts';

export function ImportScreen(): ReactNode {
  const parameters = useSearchParams();
  const deckId = parameters.get('deck');
  const collectionId = parameters.get('collection');
  if (deckId) return <AddToDeck id={deckId} />;
  const library = libraryPath({ collection: collectionId ?? undefined });
  return (
    <Page title={texts.newDeck()} back={{ href: library, label: texts.library() }}>
      {collectionId ? <AddToCollection id={collectionId} /> : <ImportForm />}
    </Page>
  );
}

/** A deck goes to another school only by a choice made here, beside the words that say what it means. */
function AddToCollection({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useApiQuery(CollectionToAddTo, { id });
  const collection = data?.collection;
  if (!collection && !hasCode(error, 'NOT_FOUND')) {
    return <LoadingOrError error={error} onRetry={refetch} />;
  }
  return <ImportForm key={id} firstDestination={collection?.viewerCanManage ? id : null} />;
}

function AddToDeck({ id }: { id: string }): ReactNode {
  const { data, error, refetch } = useApiQuery(DeckToAddTo, { id });
  const deck = data?.deck;
  if (meansNoDeck(error)) return <MissingDeck />;
  if (!deck) return <LoadingOrError error={error} level={1} onRetry={refetch} />;
  return (
    <Page title={texts.addCards()} back={{ href: `/deck/?id=${deck.id}`, label: deck.title }}>
      <ImportForm key={deck.id} deck={deck} />
    </Page>
  );
}
