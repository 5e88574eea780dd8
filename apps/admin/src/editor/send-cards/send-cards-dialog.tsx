import { keepPreviousData, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { v4 as newId } from 'uuid';
import { graphql } from '@/api/graphql';
import { useApiQuery } from '@/api/hooks';
import { useSingleMutation } from '@/api/use-single-mutation';
import { sideBySide } from '@/language/formats';
import { Button } from '@/ui/button';
import { Dialog, DialogActions } from '@/ui/dialog';
import { SearchField } from '@/ui/field';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { useDebounced } from '@/ui/use-debounced';
import { detailsOf } from '@/working-copy/model/working-copy';
import { useEditor } from '../open-deck/editor-context';
import { createTarget, isOtherWayRound, sendCards } from './send-cards';
import styles from './send-cards.module.css';
import { texts } from './texts';

const DecksToAddTo = graphql(`
  query DecksToAddTo($search: String) {
    decks(search: $search, editableOnly: true, first: 20) {
      nodes {
        id
        title
        cardCount
        frontLanguage
        backLanguage
        collection {
          title
        }
      }
    }
  }
`);

const NEW = 'new';

interface SendCardsDialogProps {
  cardIds: string[];
  onMoved: () => void;
  onClose: () => void;
}

export function SendCardsDialog({ cardIds, onMoved, onClose }: SendCardsDialogProps): ReactNode {
  const { deckId, session } = useEditor();
  const queries = useQueryClient();
  const [key] = useState(() => newId());
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<string | null>(null);
  const search = useDebounced(typed, 150);
  const found = useApiQuery(DecksToAddTo, { search }, { placeholderData: keepPreviousData });
  const decks = found.data?.decks.nodes.filter(({ id }) => id !== deckId);
  const title = typed.trim();
  const target = decks?.find(({ id }) => id === chosen);

  const send = useSingleMutation({
    mutationFn: async (isMove: boolean) => {
      const to = target ?? (await createTarget(session, title));
      // A second try then goes to the deck that the first one made.
      setChosen(to.id);
      await sendCards({ deckId, session, cardIds, key }, to, isMove);
    },
    onSuccess: (_, isMove) => {
      onClose();
      if (isMove) onMoved();
    },
    onSettled: () => void queries.invalidateQueries(),
  });

  const option = (id: string, name: string, detail?: string): ReactNode => (
    <label key={id}>
      <input type="radio" name="deck" checked={chosen === id} onChange={() => setChosen(id)} />
      <span>
        <bdi>{name}</bdi>
        <small>{detail}</small>
      </span>
    </label>
  );
  const button = (label: string, isMove: boolean): ReactNode => (
    <Button
      variant={isMove ? 'secondary' : 'primary'}
      isDisabled={!send.isPending && !target && !(chosen === NEW && title)}
      isPending={send.isPending && send.variables === isMove}
      onPress={() => send.mutate(isMove)}
    >
      {label}
    </Button>
  );
  const error = send.error ?? found.error;

  return (
    <Dialog
      title={texts.title({ count: cardIds.length })}
      // Whatever was typed in the cards meanwhile would go with them.
      onClose={send.isPending ? undefined : onClose}
    >
      <SearchField label={texts.findDeck()} value={typed} onChange={setTyped} autoFocus />
      <div role="radiogroup" aria-label={texts.deck()} className={styles.decks}>
        {title && option(NEW, texts.newDeck({ title }))}
        {decks?.map((deck) =>
          option(
            deck.id,
            deck.title,
            sideBySide(
              deck.collection?.title ?? texts.private(),
              texts.cards({ count: deck.cardCount }),
            ),
          ),
        )}
        {decks?.length === 0 && !title && <Muted>{texts.noOtherDeck()}</Muted>}
      </div>
      {target && isOtherWayRound(detailsOf(session.copy), target) && (
        <Notice>{texts.sidesSwap()}</Notice>
      )}
      {error && <Notice tone="error">{error.message}</Notice>}
      <DialogActions>
        <Button isDisabled={send.isPending} onPress={onClose}>
          {texts.cancel()}
        </Button>
        {button(texts.move(), true)}
        {button(texts.copy(), false)}
      </DialogActions>
    </Dialog>
  );
}
