import { otherSide, pictureCreditsOf, type Side } from '@deckwright/deck';
import { ArrowRightLeft, FileText } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { DeckContext, sideName, type OpenDeck } from './deck-context';
import styles from './practice.module.css';
import { Control } from './screens/control';
import { Flip } from './screens/flip';
import { Learn } from './screens/learn';
import { Match } from './screens/match';
import { texts } from './texts';

const WAYS = ['flip', 'learn', 'match'] as const;

interface PracticeProps {
  deck: OpenDeck;
  /** For the whiteboard. */
  startsFull?: boolean;
  /** What ends the page. */
  children: ReactNode;
}

/** The same for a pupil with a link and for a teacher with the deck. */
export function Practice({ deck, startsFull, children }: PracticeProps): ReactNode {
  const [way, setWay] = useState<(typeof WAYS)[number] | null>(null);
  const [first, setFirst] = useState<Side>('front');
  const shown = way ?? 'flip';
  const credits = useMemo(
    () => pictureCreditsOf(deck.cards.flatMap(({ front, back }) => [front, back])).join(' · '),
    [deck.cards],
  );

  return (
    <DeckContext value={deck}>
      <div className={styles.practice}>
        <h1>
          <bdi>{deck.title}</bdi>
        </h1>
        <div role="group" aria-label={texts.ways()} className={styles.ways}>
          {WAYS.map((name) => (
            <Control key={name} aria-pressed={name === shown} onClick={() => setWay(name)}>
              {texts[name]()}
            </Control>
          ))}
        </div>
        {shown === 'flip' && <Flip first={first} startsFull={startsFull && way === null} />}
        {shown === 'learn' && <Learn key={first} first={first} />}
        {shown === 'match' && <Match key={first} first={first} />}
        {shown !== 'match' && (
          <Control className={styles.swap} onClick={() => setFirst(otherSide(first))}>
            <ArrowRightLeft />
            {texts.showFirst({ side: sideName(deck, otherSide(first)) })}
          </Control>
        )}
        {deck.prints.length > 0 && (
          <section className={styles.prints}>
            <h2>{texts.prints()}</h2>
            {deck.prints.map(({ name, url }) => (
              <a key={url} href={url} download>
                <FileText />
                <bdi>{name}</bdi>
              </a>
            ))}
          </section>
        )}
        <div className={styles.foot}>
          {children}
          {credits && <p>{texts.credits({ credits })}</p>}
        </div>
      </div>
    </DeckContext>
  );
}
