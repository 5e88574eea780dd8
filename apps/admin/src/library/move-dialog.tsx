import type { ReactNode } from 'react';
import { useSingleMutation } from '@/api/use-single-mutation';
import { useCollections, type Collection } from './collections';
import { DestinationDialog } from './destination-dialog';
import { mayMoveTo, type Managed } from './managed-deck';
import { useDeckActions } from './use-deck-actions';

interface Destinations {
  collections: Collection[];
  offersPrivate: boolean;
}

/** The places that all of the decks may go to, and that not all are in. Null if there are none. */
export function useDestinations(decks: Managed[]): Destinations | null {
  const suits = (place: Collection | null): boolean =>
    decks.every((deck) => mayMoveTo(deck, place)) &&
    decks.some((deck) => deck.collection?.id !== place?.id);
  const collections = useCollections().filter((place) => place.viewerCanEdit && suits(place));
  const offersPrivate = suits(null);
  return collections.length > 0 || offersPrivate ? { collections, offersPrivate } : null;
}

interface MoveDialogProps {
  decks: Managed[];
  onDone: () => void;
  onClose: () => void;
}

export function MoveDialog({ decks, onDone, onClose }: MoveDialogProps): ReactNode {
  const { move } = useDeckActions();
  const destinations = useDestinations(decks);
  const send = useSingleMutation({
    async mutationFn(collectionId: string | null) {
      const elsewhere = decks.filter(({ collection }) => (collection?.id ?? null) !== collectionId);
      if (await move(elsewhere, collectionId)) onDone();
    },
  });
  return (
    <DestinationDialog
      action={decks.some(({ collection }) => collection) ? 'move' : 'share'}
      decks={decks}
      collections={destinations?.collections ?? []}
      offersPrivate={!!destinations?.offersPrivate}
      isPending={send.isPending}
      onChoose={send.mutate}
      onClose={onClose}
    />
  );
}
