import type { Side } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import type { Card } from '@/working-copy/model/card';
import { cardWordsOf, type Wish } from '../wish';
import styles from './find.module.css';
import type { Found } from './found-pictures';
import { PictureChooser } from './picture-chooser';
import { ProposalTile } from './proposal-tile';
import { texts } from './texts';
import { useAddPictures } from './use-add-pictures';

/** What the teacher has done about each card, by its ID. */
export type Choices = Record<string, { found?: Found; isSkipped?: boolean; isAdded?: boolean }>;

interface ProposalGridProps {
  cards: Card[];
  /** One for each card. */
  proposals: (Found | null)[];
  choices: Choices;
  side: Side;
  wish: Wish;
  onChoose: (changed: Choices) => void;
  onDone: () => void;
  onCancel: () => void;
}

export function ProposalGrid({
  cards,
  proposals,
  choices,
  side,
  wish,
  onChoose,
  onDone,
  onCancel,
}: ProposalGridProps): ReactNode {
  const [changing, setChanging] = useState<Card | null>(null);
  const { add, progress, problem } = useAddPictures(side, (ids, isAll) => {
    onChoose(Object.fromEntries(ids.map((id) => [id, { isAdded: true }])));
    if (isAll) onDone();
  });

  const tiles = cards
    .map((card, index) => ({ card, found: proposals[index] ?? null, ...choices[card.id] }))
    .filter(({ isAdded }) => !isAdded);
  const accepted = tiles.flatMap(({ card, found, isSkipped }) =>
    found && !isSkipped ? { card, found } : [],
  );
  const foundCount = tiles.filter(({ found }) => found).length;
  const isAdding = progress !== null;

  return (
    <>
      <div role="status">
        <Muted>
          {foundCount > 0
            ? texts.found({ found: foundCount, count: tiles.length })
            : texts.foundNone()}
        </Muted>
      </div>
      <ul className={styles.tiles} inert={isAdding}>
        {tiles.map(({ card, found, isSkipped = false }) => (
          <ProposalTile
            key={card.id}
            {...{ card, found, wish, isSkipped }}
            onSkip={(skips) => onChoose({ [card.id]: { ...choices[card.id], isSkipped: skips } })}
            onChange={() => setChanging(card)}
          />
        ))}
      </ul>
      <div className={styles.foot}>
        {problem && <Notice tone="error">{problem}</Notice>}
        <div className={styles.buttons}>
          <p role="status">
            {isAdding && texts.adding({ done: progress, count: accepted.length })}
          </p>
          <Button onPress={onCancel}>{texts.cancel()}</Button>
          <Button
            variant="primary"
            isDisabled={accepted.length === 0}
            isPending={isAdding}
            onPress={() => add(accepted)}
          >
            {texts.add({ count: accepted.length })}
          </Button>
        </div>
      </div>
      {changing && (
        <PictureChooser
          wish={wish}
          card={cardWordsOf(changing)}
          onChoose={(found) => {
            onChoose({ [changing.id]: { found } });
            setChanging(null);
          }}
          onClose={() => setChanging(null)}
        />
      )}
    </>
  );
}
