import { otherSide, type Side } from '@deckwright/deck';
import { useMemo, useState, type ReactNode } from 'react';
import { weekdayAndDate } from '@/language/formats';
import { useDeck } from '../deck-context';
import { Progress, type Outcome } from '../model/progress';
import { Quiz } from '../model/quiz';
import { answered, standingOf, startRound, type Round } from '../model/round';
import { canBeTyped, lettersIn } from '../model/spellings';
import { texts } from '../texts';
import { Ask } from './ask';
import { Control, Pause } from './control';
import styles from './learn.module.css';

export function Learn({ first }: { first: Side }): ReactNode {
  const { cards, shelf } = useDeck();
  const quiz = useMemo(() => new Quiz(cards, first), [cards, first]);
  const progress = useMemo(() => new Progress(shelf, first), [shelf, first]);
  const letters = useMemo(
    () => lettersIn(quiz.questions.map(({ answer }) => answer).filter(canBeTyped)),
    [quiz],
  );
  const [{ round, turn }, setPlay] = useState<{ round: Round | null; turn: number }>({
    round: null,
    turn: 0,
  });

  if (quiz.questions.length === 0) return <Pause>{texts.noPairs()}</Pause>;
  const step = round?.steps[0];
  if (!round || !step) {
    const begin = (round: Round): void => setPlay({ round, turn: turn + 1 });
    return <BetweenRounds {...{ quiz, progress }} hasPlayed={round !== null} onStart={begin} />;
  }

  const answer = (outcome: Outcome): void =>
    setPlay({ round: answered(round, outcome, progress, new Date()), turn: turn + 1 });
  const toChoose = round.steps.filter(({ stage }) => stage === 'choose').length;
  return (
    <div className={styles.learn}>
      <progress
        aria-label={texts.roundProgress()}
        max={round.size}
        value={round.size - (round.steps.length + toChoose) / 2}
      />
      <Ask
        key={turn}
        {...{ quiz, step, letters }}
        sides={{ prompt: first, answer: otherSide(first) }}
        onDone={answer}
      />
    </div>
  );
}

interface BetweenRoundsProps {
  quiz: Quiz;
  progress: Progress;
  hasPlayed: boolean;
  onStart(round: Round): void;
}

function BetweenRounds({ quiz, progress, hasPlayed, onStart }: BetweenRoundsProps): ReactNode {
  // The rest of a large deck may come while this shows.
  const standing = useMemo(
    () => standingOf(quiz.questions, progress, new Date()),
    [quiz, progress],
  );
  const { due, unseen, resting, nextDay } = standing;
  const isDone = due.length + unseen.length === 0 && nextDay !== undefined;
  return (
    <Pause title={isDone ? texts.doneForToday() : hasPlayed ? texts.roundDone() : undefined}>
      {resting.length > 0 && (
        <p>{texts.learnt({ known: resting.length, count: quiz.questions.length })}</p>
      )}
      <p>
        {isDone
          ? texts.comeBack({ day: weekdayAndDate(nextDay) })
          : texts.standing({ due: due.length, unseen: unseen.length })}
      </p>
      <Control
        isPrimary={!isDone}
        autoFocus={hasPlayed}
        onClick={() => onStart(startRound(standing))}
      >
        {isDone ? texts.practiseMore() : hasPlayed ? texts.goOn() : texts.start()}
      </Control>
    </Pause>
  );
}
