import type { Side } from '@deckwright/deck';
import { useId, useRef, type ReactNode } from 'react';
import { languageOf, useDeck } from '../deck-context';
import { texts } from '../texts';
import { Control, Controls } from './control';
import styles from './learn.module.css';

interface TypedAnswerProps {
  side: Side;
  letters: string[];
  isMarked: boolean;
  onAnswer(typed: string): void;
}

export function TypedAnswer({ side, letters, isMarked, onAnswer }: TypedAnswerProps): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const language = languageOf(useDeck(), side);

  function insert(letter: string): void {
    const field = input.current;
    field?.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    field?.focus();
  }

  return (
    <form
      className={styles.typed}
      onSubmit={(event) => {
        event.preventDefault();
        const typed = input.current?.value ?? '';
        // An Enter too many from the last question must not count as a miss.
        if (!isMarked && typed.trim() !== '') onAnswer(typed);
      }}
    >
      <label htmlFor={id}>{texts.typeAnswer()}</label>
      <input
        {...{ id }}
        ref={input}
        lang={language}
        dir="auto"
        readOnly={isMarked}
        maxLength={200}
        autoFocus
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="done"
      />
      {!isMarked && letters.length > 0 && (
        <div role="group" aria-label={texts.letters()} lang={language} className={styles.letters}>
          {letters.toSorted(new Intl.Collator(language).compare).map((letter) => (
            // Keeping the focus in the field keeps a phone's keyboard open.
            <Control
              key={letter}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => insert(letter)}
            >
              {letter}
            </Control>
          ))}
        </div>
      )}
      {!isMarked && (
        <Controls>
          <Control onClick={() => onAnswer('')}>{texts.dontKnow()}</Control>
          <Control isPrimary type="submit">
            {texts.check()}
          </Control>
        </Controls>
      )}
    </form>
  );
}
