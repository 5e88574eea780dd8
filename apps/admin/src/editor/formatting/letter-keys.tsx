import { SIDES, type Side } from '@deckwright/deck';
import { ArrowBigUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/ui/button';
import { useSetting } from '../open-deck/editor-context';
import styles from './format-bar.module.css';
import { lettersOf } from './letters';
import { texts } from './texts';

interface LetterKeysProps {
  /** The side that is being typed in, if any. */
  side: Side | null;
  onLetter: (letter: string) => void;
}

/** The other side's letters are there unseen, so that the bar keeps its height as the cursor moves. */
export function LetterKeys({ side, onLetter }: LetterKeysProps): ReactNode {
  return (
    <div className={styles.keyboards}>
      {SIDES.map((one) => (
        <Keyboard key={one} side={one} isShown={one === side} onLetter={onLetter} />
      ))}
    </div>
  );
}

interface KeyboardProps extends LetterKeysProps {
  side: Side;
  isShown: boolean;
}

/** The accented letters of a side's language. Shift, or the button before them, gives one capital. */
function Keyboard({ side, isShown, onLetter }: KeyboardProps): ReactNode {
  const language = useSetting(`${side}Language`);
  const [asCapitals, setCapitals] = useState(false);
  const letters = lettersOf(language, asCapitals);
  if (letters.length === 0) return null;
  return (
    <div role="group" aria-label={texts.letters()} className={styles.letters} data-shown={isShown}>
      <IconButton
        size="small"
        preventFocusOnPress
        label={texts.capitals()}
        icon={<ArrowBigUp />}
        aria-pressed={asCapitals}
        onPress={() => setCapitals(!asCapitals)}
      />
      {letters.map((letter, index) => (
        <Button
          key={index}
          variant="quiet"
          size="small"
          preventFocusOnPress
          className={styles.letter}
          onPress={({ shiftKey }) => {
            onLetter((shiftKey && lettersOf(language, true)[index]) || letter);
            setCapitals(false);
          }}
        >
          {letter.replace(/\p{M}/u, '◌$&')}
        </Button>
      ))}
    </div>
  );
}
