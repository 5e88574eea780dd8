import type { ReactNode } from 'react';
import { INKS, Piece, Word } from '../kit/drawing';
import { texts } from './texts';

const SIDE = 8;
const SQUARES = ['.#...', '#####', '.#.#.', '####.', '...##'].flatMap((line, row) =>
  [...line].flatMap((mark, column) => (mark === '#' ? { row, column } : [])),
);

export function Picture(): ReactNode {
  const letters = [...texts.sample()];
  return (
    <Piece x={40} y={32} width={50} height={56} radius={2} turn={3}>
      <path d="M-20-22.5H0" stroke={INKS.green} strokeWidth={2.4} strokeLinecap="round" />
      {SQUARES.map(({ row, column }) => (
        <g
          key={`${row} ${column}`}
          transform={`translate(${(column - 2) * SIDE} ${(row - 1.6) * SIDE})`}
        >
          <rect
            {...{ x: -SIDE / 2, y: -SIDE / 2, width: SIDE, height: SIDE }}
            fill="none"
            stroke={INKS.black}
            strokeWidth={0.7}
          />
          {row === 1 && (
            <Word x={0} y={0} size={6} fill={INKS.green}>
              {letters[column] ?? ''}
            </Word>
          )}
        </g>
      ))}
    </Piece>
  );
}
