import type { ReactNode } from 'react';
import { Button, LinkButton } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import type { Managed } from './managed-deck';
import { MoveDialog, useDestinations } from './move-dialog';
import { texts } from './texts';

interface ShareProps {
  deck: Managed;
  onClose(): void;
}

/** Puts a private deck in a collection or, with none to put it in, says how to get one. */
export function ShareWithColleagues({ deck, onClose }: ShareProps): ReactNode {
  return useDestinations([deck]) ? (
    <MoveDialog decks={[deck]} onDone={onClose} onClose={onClose} />
  ) : (
    <Dialog title={texts.shareDeck({ count: 1, title: deck.title })} onClose={onClose}>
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
