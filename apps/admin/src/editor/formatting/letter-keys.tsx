import { ArrowBigUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/ui/button';
import styles from './format-bar.module.css';
import { lettersOf } from './letters';
import { texts } from './texts';

interface LetterKeysProps {
  language: string | null;
  onLetter: (letter: string) => void;
}

/** The language's accented letters. Shift, or the button before them, gives one capital. */
export function LetterKeys({ language, onLetter }: LetterKeysProps): ReactNode {
  const [asCapitals, setCapitals] = useState(false);
  const letters = lettersOf(language, asCapitals);
  if (letters.length === 0) return null;
  return (
    <div role="group" aria-label={texts.letters()} className={styles.letters}>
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
