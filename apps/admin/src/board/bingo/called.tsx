import type { ReactNode } from 'react';
import { FittedFace } from '@/practice/screens/fitted-face';
import { texts } from '../texts';
import styles from './bingo.module.css';
import type { Call, Game } from './game';

const RECENT = 4;

/** Newest first. Latecomers may still be looking for an earlier call, so its answer waits too. */
export function CalledWords({
  calls,
  showsAnswers,
}: {
  calls: Call[];
  showsAnswers: boolean;
}): ReactNode {
  const items = calls.map(({ said, covered, hasAnswer }, place) => (
    <li key={place}>
      <span>
        <FittedFace {...said} />
      </span>
      {showsAnswers && hasAnswer && (
        <span data-answer>
          <FittedFace {...covered} />
        </span>
      )}
    </li>
  ));
  return (
    <ol reversed tabIndex={0} aria-label={texts.calledSoFar()} className={styles.words}>
      {items.reverse()}
    </ol>
  );
}

/** The board of a bingo hall: every ball in its place, lit once it is called. */
export function CalledNumbers({ game, made }: { game: Game; made: number }): ReactNode {
  const balls = game.calls
    .map(({ covered }, place) => ({ number: Number(covered.face.text), call: place + 1 }))
    .sort((a, b) => a.number - b.number);
  const before = game.calls.slice(0, Math.max(0, made - 1)).slice(-RECENT);
  return (
    <div className={styles.numbers}>
      <ol aria-label={texts.callsBefore()} className={styles.recent}>
        {before.reverse().map(({ said: { face } }) => (
          <li key={face.text}>{face.text}</li>
        ))}
      </ol>
      <ul aria-label={texts.calledSoFar()} className={styles.balls}>
        {balls.map(({ number, call }) => (
          <li
            key={number}
            aria-hidden={call > made}
            aria-current={call === made}
            data-called={call <= made}
          >
            {number}
          </li>
        ))}
      </ul>
    </div>
  );
}
