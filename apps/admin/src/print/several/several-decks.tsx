import type { ReactNode } from 'react';
import { listOf } from '@/language/formats';
import { Segmented } from '@/ui/segmented';
import type { Deck } from '../choices/deck';
import { writeEachDeck } from '../choices/link';
import styles from './several-decks.module.css';
import { texts } from './texts';

/** The heading for several decks, and the choice between one print of them all and a pack. */
export function SeveralDecks({ deck: { parts, eachDeck } }: { deck: Deck }): ReactNode {
  const titles = listOf(parts.map(({ title }) => title));
  return (
    <>
      <h1>{texts.deckCount({ count: parts.length })}</h1>
      <p className={styles.titles} title={titles}>
        {titles}
      </p>
      <div className={styles.choice}>
        <Segmented
          label={texts.howToPrint()}
          hideLabel
          description={eachDeck ? texts.eachDeckMeans() : texts.asOneMeans()}
          options={[
            { value: 'one', label: texts.asOne() },
            { value: 'each', label: texts.eachDeck() },
          ]}
          value={eachDeck ? 'each' : 'one'}
          onChange={(way) => writeEachDeck(way === 'each')}
        />
      </div>
    </>
  );
}
