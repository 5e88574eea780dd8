import { Copy, Ellipsis, FolderInput, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Menu, MenuItem, MenuSeparator } from '@/ui/menu';
import { useCollections } from './collections';
import { DestinationDialog } from './destination-dialog';
import type { Managed } from './managed-deck';
import { MoveDialog, useDestinations } from './move-dialog';
import { texts } from './texts';
import { useCopyDeck } from './use-copy-deck';
import { useDeckActions } from './use-deck-actions';

interface DeckMenuProps {
  deck: Managed;
  size?: 'small';
  onDeleted?: () => void;
  /** More items, which come first. */
  children?: ReactNode;
}

export function DeckMenu({ deck, size, onDeleted, children }: DeckMenuProps): ReactNode {
  const actions = useDeckActions();
  const copy = useCopyDeck(deck.id);
  const [asking, setAsking] = useState<'copy' | 'move' | null>(null);
  const writable = useCollections().filter(({ viewerCanEdit }) => viewerCanEdit);
  const destinations = useDestinations([deck]);

  const close = (): void => setAsking(null);
  const remove = async (): Promise<void> => {
    if (await actions.remove([deck])) onDeleted?.();
  };

  return (
    <>
      <Menu
        trigger={
          <Button
            variant="quiet"
            size={size}
            aria-label={texts.moreFor({ title: deck.title })}
            icon={<Ellipsis />}
          />
        }
      >
        {children}
        <MenuItem
          icon={<Copy />}
          onAction={() => (writable.length > 0 ? setAsking('copy') : copy.mutate(null))}
        >
          {texts.makeCopy()}
        </MenuItem>
        {destinations && (
          <MenuItem icon={<FolderInput />} onAction={() => setAsking('move')}>
            {deck.collection ? texts.move() : texts.shareInCollection()}
          </MenuItem>
        )}
        {deck.viewerCanManage && (
          <>
            <MenuSeparator />
            <MenuItem icon={<Trash2 />} isDanger onAction={remove}>
              {texts.delete()}
            </MenuItem>
          </>
        )}
      </Menu>
      {asking === 'move' && <MoveDialog decks={[deck]} onDone={close} onClose={close} />}
      {asking === 'copy' && (
        <DestinationDialog
          action="copy"
          decks={[deck]}
          collections={writable}
          offersPrivate
          isPending={copy.isPending}
          onChoose={copy.mutate}
          onClose={close}
        />
      )}
    </>
  );
}
