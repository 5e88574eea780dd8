import { SIDES } from '@deckwright/deck';
import type { ReactNode } from 'react';
import { Button } from '@/ui/button';
import { WordsView } from '@/ui/words/words-view';
import type { Card } from '@/working-copy/model/card';
import { cardWordsOf, type Wish } from '../wish';
import styles from './find.module.css';
import type { Found } from './found-pictures';
import { texts } from './texts';

export function sourceOf({ source, deckTitle }: Found): string {
  if (source === 'DECK') return texts.fromDeck({ title: deckTitle ?? '' });
  return source === 'DRAWING' ? texts.drawing() : texts.pictogram();
}

interface ProposalTileProps {
  card: Card;
  wish: Wish;
  found: Found | null;
  isSkipped: boolean;
  onSkip: (isSkipped: boolean) => void;
  onChange: () => void;
}

export function ProposalTile({
  card,
  wish,
  found,
  isSkipped,
  onSkip,
  onChange,
}: ProposalTileProps): ReactNode {
  const { front, back } = cardWordsOf(card);
  const words = front || back;
  return (
    <li className={styles.tile} data-used={!!found && !isSkipped}>
      {found ? (
        <label className={styles.proposal}>
          <input
            type="checkbox"
            aria-label={texts.use({ words, description: found.notes.description })}
            checked={!isSkipped}
            onChange={({ target }) => onSkip(!target.checked)}
          />
          <img src={found.previewUrl} alt="" loading="lazy" />
        </label>
      ) : (
        <p className={styles.gap}>{texts.noPicture()}</p>
      )}
      <div className={styles.words}>
        {SIDES.map((side) => (
          <WordsView
            key={side}
            words={card[side]}
            lang={wish[`${side}Language`] ?? undefined}
            className={styles[side]}
          />
        ))}
      </div>
      {found && <p className={styles.source}>{sourceOf(found)}</p>}
      <Button
        size="small"
        aria-label={found ? texts.changeFor({ words }) : texts.chooseFor({ words })}
        onPress={onChange}
      >
        {found ? texts.change() : texts.choose()}
      </Button>
    </li>
  );
}
