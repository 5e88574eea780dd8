import { Check, Star } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { FittedFace } from '@/practice/screens/fitted-face';
import { texts } from '../texts';
import { judge } from './claim';
import styles from './claimed-card.module.css';
import type { Game } from './game';

interface ClaimedCardProps {
  game: Game;
  /** Counted from 1, as it is printed. */
  number: number;
  made: number;
}

/** The card that was printed, with what has been called, and what that comes to. */
export function ClaimedCard({ game, number, made }: ClaimedCardProps): ReactNode {
  const { kind, columns, calls } = game;
  const cells = game.cards[number - 1] ?? [];
  const { lines, missing, nearest } = judge(game, cells, made);
  const inLines = new Set(lines.flat());
  // It is read out, and the arrow keys leave the field that asked for it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  function faceAt(place: number): ReactNode {
    const call = calls[(cells[place] ?? 0) - 1];
    if (call) return <FittedFace {...call.covered} />;
    return kind === 'BALL_75' && <Star role="img" aria-label={texts.free()} />;
  }
  function stateOf(place: number): string {
    if (cells[place] === 0 && kind === 'BALL_90') return 'blank';
    if (inLines.has(place)) return 'line';
    if (!missing.includes(place)) return 'called';
    return lines.length === 0 && nearest.includes(place) ? 'nearest' : 'missing';
  }
  const rows = Array.from({ length: cells.length / columns }, (_, row) =>
    [...cells.keys()].slice(row * columns, (row + 1) * columns),
  );

  return (
    <div className={styles.claimed} data-kind={kind}>
      <div
        role="table"
        aria-label={texts.card({ number })}
        className={styles.card}
        style={{ '--columns': columns } as CSSProperties}
      >
        {rows.map((places, row) => (
          <div key={row} role="row">
            {places.map((place) => (
              <div key={place} role="cell" data-state={stateOf(place)}>
                {faceAt(place)}
                {cells[place] !== 0 && !missing.includes(place) && (
                  <Check role="img" aria-label={texts.called()} className={styles.tick} />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
      <div className={styles.verdict} data-wins={lines.length > 0}>
        <h2 ref={heading} tabIndex={-1}>
          {missing.length === 0
            ? texts.fullHouse({ number })
            : texts.lines({ number, count: lines.length })}
        </h2>
        {lines.length === 0 && (
          <>
            <p>{texts.missingForLine()}</p>
            <ul aria-label={texts.missingForLine()}>
              {nearest.map((place) => (
                <li key={place}>{faceAt(place)}</li>
              ))}
            </ul>
          </>
        )}
        {missing.length > 0 && <p>{texts.missingForHouse({ count: missing.length })}</p>}
        <small>{texts.aboutLines({ kind })}</small>
      </div>
    </div>
  );
}
