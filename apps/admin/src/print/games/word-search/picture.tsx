import type { ReactNode } from 'react';
import { INKS, Piece, Word } from '../kit/drawing';
import { texts } from './texts';

const placeOf = (step: number): number => (step - 1.5) * 10.5;

export function Picture(): ReactNode {
  return (
    <Piece x={40} y={32} width={50} height={56} radius={2} turn={-3}>
      <path d="M-20-22.5H0" stroke={INKS.blue} strokeWidth={2.4} strokeLinecap="round" />
      <g transform="translate(0 3.5)">
        <path
          d={`M${placeOf(0)} ${placeOf(0)}L${placeOf(3)} ${placeOf(3)}`}
          stroke={INKS.yellow}
          strokeWidth={9}
          strokeLinecap="round"
        />
        {[...texts.sample()].map((letter, index) => (
          <Word key={index} x={placeOf(index % 4)} y={placeOf(Math.floor(index / 4))} size={7.5}>
            {letter}
          </Word>
        ))}
      </g>
    </Piece>
  );
}
