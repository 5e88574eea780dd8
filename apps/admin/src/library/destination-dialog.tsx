import { useState, type ReactNode } from 'react';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { Select } from '@/ui/select';
import { describeDestination, isBorrowed, type Collection } from './collections';
import type { Managed } from './managed-deck';
import { texts } from './texts';

const WORDS = {
  copy: { title: texts.copyDeck, label: texts.copyTo, submit: texts.copy },
  move: { title: texts.moveDeck, label: texts.moveTo, submit: texts.move },
  share: { title: texts.shareDeck, label: texts.shareIn, submit: texts.share },
};

interface DestinationDialogProps {
  action: keyof typeof WORDS;
  decks: Pick<Managed, 'title' | 'collection'>[];
  collections: Collection[];
  offersPrivate: boolean;
  isPending: boolean;
  onChoose: (collectionId: string | null) => void;
  onClose: () => void;
}

const PRIVATE = 'private';

/** Nothing is chosen unasked that takes a deck from its school, or shows it to another. */
function firstChoice({ action, decks, collections }: DestinationDialogProps): string | null {
  if (action === 'copy') return PRIVATE;
  const atHome = collections.find(
    (collection) =>
      !isBorrowed(collection) &&
      collection.shares.length === 0 &&
      decks.every((deck) => !deck.collection || deck.collection.school.id === collection.school.id),
  );
  return atHome?.id ?? null;
}

export function DestinationDialog(props: DestinationDialogProps): ReactNode {
  const { action, decks, collections, offersPrivate, isPending, onChoose, onClose } = props;
  const words = WORDS[action];
  const count = decks.length;
  const privately = {
    value: PRIVATE,
    label: texts.myPrivateDecks(),
    description: texts.onlyYou({ count }),
  };
  const shared = collections.map((collection) => ({
    value: collection.id,
    label: collection.title,
    description: isBorrowed(collection)
      ? texts.borrowedFrom({ school: collection.school.name })
      : collection.school.name,
  }));
  const options = offersPrivate ? [privately, ...shared] : shared;
  const [chosen, setChosen] = useState(() => firstChoice(props));
  const collection = collections.find(({ id }) => id === chosen);
  const isPrivate = chosen === PRIVATE;
  const isGift = !!collection && isBorrowed(collection);
  const isLoss = isGift && action !== 'copy';
  const meaning = collection
    ? describeDestination(collection, count)
    : isPrivate && privately.description;

  return (
    <FormDialog
      title={words.title({ count, title: decks[0]?.title ?? '' })}
      submitLabel={isLoss ? texts.giveItAway({ count }) : words.submit()}
      isDanger={isLoss}
      isIncomplete={!collection && !isPrivate}
      {...{ isPending, onClose }}
      onSubmit={() => onChoose(collection?.id ?? null)}
    >
      <Select
        label={words.label()}
        placeholder={texts.choosePlace()}
        description={(!isGift && meaning) || undefined}
        options={options}
        value={chosen}
        onChange={setChosen}
      />
      {isGift && (
        <Notice tone="warning">
          {meaning} {isLoss && texts.copyToKeep({ count })}
        </Notice>
      )}
    </FormDialog>
  );
}
