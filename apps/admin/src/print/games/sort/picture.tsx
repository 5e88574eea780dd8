import type { ReactNode } from 'react';
import { INKS, Motif, Piece } from '../kit/drawing';

const GROUPS = [
  { x: 23, fill: INKS.blue, motif: 'drop' },
  { x: 57, fill: INKS.green, motif: 'leaf' },
] as const;

export function Picture(): ReactNode {
  return GROUPS.map(({ x, fill, motif }, group) => (
    <g key={motif}>
      <Piece x={x} y={12} width={29} height={14} fill={fill}>
        <path d="M-7 0H7" stroke={INKS.card} strokeWidth={2.4} strokeLinecap="round" />
      </Piece>
      {[31, 50].map((y, row) => (
        <Piece key={y} x={x} y={y} width={26} height={16} turn={(row + group) % 2 ? 4 : -3}>
          <Motif name={motif} x={0} y={0} size={10} />
        </Piece>
      ))}
    </g>
  ));
}
