import type { Side } from '@deckwright/deck';
import { useState, type ReactNode } from 'react';
import type { Mark } from '../model/mark';
import type { Outcome } from '../model/progress';
import type { Question, Quiz } from '../model/quiz';
import type { Step } from '../model/round';
import { canBeTyped } from '../model/spellings';
import { texts } from '../texts';
import { Choices } from './choices';
import { Control, Controls } from './control';
import { LargeFace } from './large-face';
import styles from './learn.module.css';
import { Listen } from './listen';
import { TypedAnswer } from './typed-answer';

interface AskProps {
  quiz: Quiz;
  step: Step;
  sides: Record<'prompt' | 'answer', Side>;
  letters: string[];
  onDone(outcome: Outcome): void;
}

const OUTCOMES: Record<Mark, Outcome> = {
  right: 'known',
  accent: 'nearly',
  slip: 'nearly',
  wrong: 'missed',
};

/** One question, from being asked to being marked. */
export function Ask({
  quiz,
  step: { question, stage },
  sides,
  letters,
  onDone,
}: AskProps): ReactNode {
  const [choices] = useState(() =>
    stage === 'choose' ? quiz.choicesFor(question, Math.random) : [],
  );
  const [given, setGiven] = useState<{
    mark?: Mark;
    chosen?: Question;
    mayOverrule?: boolean;
  } | null>(null);
  const way = choices.length > 1 ? 'choose' : canBeTyped(question.answer) ? 'type' : 'think';
  const mark = given?.mark;

  return (
    <>
      <div className={styles.prompt} role="group" aria-label={texts.question()}>
        <LargeFace face={question.prompt} side={sides.prompt} />
      </div>
      {way === 'choose' && (
        <Choices
          {...{ choices, question }}
          side={sides.answer}
          chosen={given?.chosen}
          onChoose={(chosen) => setGiven({ chosen, mark: chosen === question ? 'right' : 'wrong' })}
        />
      )}
      {way === 'type' && (
        <TypedAnswer
          letters={letters}
          side={sides.answer}
          isMarked={given !== null}
          onAnswer={(typed) =>
            setGiven({ mark: quiz.mark(question, typed), mayOverrule: typed.trim() !== '' })
          }
        />
      )}
      <p role="status" className={styles.verdict} data-outcome={mark && OUTCOMES[mark]}>
        {mark && texts.verdict({ mark })}
      </p>
      {given && way !== 'choose' && (
        <div className={styles.answer} role="group" aria-label={texts.theAnswer()}>
          <LargeFace face={question.answer} side={sides.answer} />
        </div>
      )}
      <Controls>
        {way === 'think' && !given && (
          <Control isPrimary autoFocus onClick={() => setGiven({})}>
            {texts.showAnswer()}
          </Control>
        )}
        {given ? (
          <Listen face={question.answer} side={sides.answer} />
        ) : (
          <Listen face={question.prompt} side={sides.prompt} />
        )}
        {given && !mark && (
          <>
            <Control onClick={() => onDone('missed')}>{texts.didNotKnowIt()}</Control>
            <Control autoFocus onClick={() => onDone('known')}>
              {texts.knewIt()}
            </Control>
          </>
        )}
        {given?.mayOverrule && mark !== 'right' && (
          <Control onClick={() => onDone('known')}>{texts.wasRight()}</Control>
        )}
        {given?.mayOverrule && mark && OUTCOMES[mark] === 'nearly' && (
          <Control onClick={() => onDone('missed')}>{texts.wasWrong()}</Control>
        )}
        {mark && (
          <Control isPrimary autoFocus onClick={() => onDone(OUTCOMES[mark])}>
            {texts.next()}
          </Control>
        )}
      </Controls>
    </>
  );
}
