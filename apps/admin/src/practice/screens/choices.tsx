import type { Side } from '@deckwright/deck';
import { Check, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Question } from '../model/quiz';
import { texts } from '../texts';
import { Tile } from './tile';
import styles from './learn.module.css';
import { useKeys } from './use-keys';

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
  useKeys(Object.fromEntries(choices.map((choice, index) => [index + 1, choose(choice)])));

  return (
    <div
      ref={group}
      tabIndex={-1}
      role="group"
      aria-label={texts.chooseAnswer()}
      className={styles.choices}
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
