import type { ReactNode } from 'react';
import { INKS, Motif } from '../kit/drawing';

const TRIANGLE = 'M0-17.3 15 8.7H-15Z';

const PIECES = [
  { x: 22, y: 48, turn: 0, motif: 'heart' },
  { x: 37, y: 39.3, turn: 180, motif: 'leaf' },
  { x: 37, y: 22, turn: 0, motif: 'drop' },
  { x: 59, y: 45, turn: 10, motif: 'star' },
] as const;

export function Picture(): ReactNode {
  return PIECES.map(({ x, y, turn, motif }) => (
    <g key={motif}>
      <path
        d={TRIANGLE}
        transform={`translate(${x + 0.4} ${y + 1.2}) rotate(${turn})`}
        opacity={0.12}
      />
      <path
        d={TRIANGLE}
        transform={`translate(${x} ${y}) rotate(${turn})`}
        fill={INKS.card}
        stroke={INKS.edge}
        strokeWidth={0.7}
        strokeLinejoin="round"
      />
      <Motif name={motif} x={x} y={y} size={10} />
    </g>
  ));
}
