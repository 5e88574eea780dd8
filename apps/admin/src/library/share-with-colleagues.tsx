import type { ReactNode } from 'react';
import { Button, LinkButton } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { useCollections } from './collections';
import { DestinationDialog } from './destination-dialog';
import { texts } from './texts';
import { useDeckActions } from './use-deck-actions';

interface ShareProps {
  deckId: string;
  title: string;
  onClose(): void;
}

/** Puts a private deck in a collection or, with none to put it in, says how to get one. */
export function ShareWithColleagues({ deckId, title, onClose }: ShareProps): ReactNode {
  const { move } = useDeckActions();
  const decks = [{ id: deckId, title, collection: null }];
  const writable = useCollections().filter(({ viewerCanEdit }) => viewerCanEdit);
  return writable.length > 0 ? (
    <DestinationDialog
      action="share"
      decks={decks}
      collections={writable}
      offersPrivate={false}
      onChoose={async (collectionId) => void ((await move(decks, collectionId)) && onClose())}
      onClose={onClose}
    />
  ) : (
    <Dialog title={texts.shareDeck({ count: 1, title })} onClose={onClose}>
      <p>{texts.nowhereToShare()}</p>
      <DialogActions>
        <Button onPress={onClose}>{texts.cancel()}</Button>
        <LinkButton variant="primary" href="/schools/">
          {texts.goToSchools()}
        </LinkButton>
      </DialogActions>
    </Dialog>
  );
}
