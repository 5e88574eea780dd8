import type { Side } from '@deckwright/deck';
import { Check, X } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Question } from '../model/quiz';
import { texts } from '../texts';
import { Tile } from './tile';
import styles from './learn.module.css';

interface ChoicesProps {
  choices: Question[];
  question: Question;
  side: Side;
  chosen: Question | undefined;
  onChoose(choice: Question): void;
}

export function Choices({ choices, question, side, chosen, onChoose }: ChoicesProps): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => group.current?.focus({ preventScroll: true }), []);
  const choose = (choice: Question) => (): void => void (chosen ?? onChoose(choice));

  // Only while the choices have the focus, so that dictation or a screen reader picks none by accident.
  function chooseByNumber({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const choice = choices[Number(key) - 1];
    if (choice && !ctrlKey && !metaKey && !altKey) choose(choice)();
  }

  return (
    <div
      ref={group}
      tabIndex={-1}
      role="group"
      aria-label={texts.chooseAnswer()}
      className={styles.choices}
      onKeyDown={chooseByNumber}
    >
      {choices.map((choice) => {
        const state =
          chosen && (choice === question ? 'right' : choice === chosen ? 'wrong' : undefined);
        return (
          <Tile
            key={choice.id}
            face={choice.answer}
            {...{ side, state }}
            aria-disabled={!!chosen}
            onClick={choose(choice)}
          >
            {state === 'right' && <Check role="img" aria-label={texts.theAnswer()} />}
            {state === 'wrong' && <X />}
          </Tile>
        );
      })}
    </div>
  );
}
