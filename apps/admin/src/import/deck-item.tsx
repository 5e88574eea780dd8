import { ChevronDown } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '@/ui/button';
import { Stack } from '@/ui/layout';
import styles from './deck-item.module.css';
import { texts } from './texts';

export function DeckItems({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.items}>{children}</ul>;
}

interface DeckItemProps {
  title: string;
  summary: string;
  /** What the teacher should know before importing it. */
  remark?: { tone: 'warning' | 'error'; text: string };
  isChosen: boolean;
  isDisabled?: boolean;
  onChosenChange: (isChosen: boolean) => void;
  /** Shown when the teacher asks to check it. */
  children: ReactNode;
}

/** One of several decks to be made, which can be left out or looked into. */
export function DeckItem(props: DeckItemProps): ReactNode {
  const { title, summary, remark, isChosen, isDisabled, onChosenChange, children } = props;
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  return (
    <li className={styles.item}>
      <input
        id={id}
        type="checkbox"
        checked={isChosen}
        disabled={isDisabled}
        aria-describedby={`${id}-about`}
        onChange={({ target }) => onChosenChange(target.checked)}
      />
      <div>
        <label htmlFor={id} dir="auto">
          {title}
        </label>
        <div id={`${id}-about`} className={styles.about}>
          <p>{summary}</p>
          {remark && <p data-tone={remark.tone}>{remark.text}</p>}
        </div>
      </div>
      <Button
        size="small"
        variant="quiet"
        aria-label={texts.checkDeck({ title })}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      >
        {texts.check()}
        <ChevronDown />
      </Button>
      {isOpen && <Stack className={styles.inside}>{children}</Stack>}
    </li>
  );
}
