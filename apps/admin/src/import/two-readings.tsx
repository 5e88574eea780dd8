import { useId, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Muted } from '@/ui/layout';
import type { Choices, Preview } from './operations';
import { PreviewCards } from './preview-cards';
import { texts } from './texts';
import styles from './two-readings.module.css';

const CARDS_SHOWN = 3;

interface TwoReadingsProps {
  preview: Preview;
  onChoose: (choices: Choices) => void;
}

export function TwoReadings({ preview: { rival, decks }, onChoose }: TwoReadingsProps): ReactNode {
  const id = useId();
  if (!rival) return null;
  const readings = [
    {
      about: texts.firstReading(),
      name: texts.cardsOfFirst(),
      cards: decks[0]?.cards ?? [],
      button: texts.keepFirst(),
      input: rival.keep,
    },
    {
      about: rival.description,
      name: texts.cardsOfSecond(),
      cards: rival.cards,
      button: texts.useSecond(),
      input: rival.input,
    },
  ];
  return (
    <div role="group" aria-labelledby={id} className={styles.question}>
      <p id={id} role="status">
        <b>{texts.whichIsRight()}</b> {texts.twoReadings()}
      </p>
      <div className={styles.readings}>
        {readings.map(({ about, name, cards, button, input }) => (
          <div key={name} className={styles.reading}>
            <Muted>{about}</Muted>
            <PreviewCards name={name} cards={cards.slice(0, CARDS_SHOWN)} isCompact />
            <Button onPress={() => onChoose(input as Choices)}>{button}</Button>
          </div>
        ))}
      </div>
    </div>
  );
}
