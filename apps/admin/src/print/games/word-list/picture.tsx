import type { ReactNode } from 'react';
import { INKS, Piece } from '../kit/drawing';

export function Picture(): ReactNode {
  return (
    <Piece x={40} y={32} width={50} height={56} radius={2} turn={-3}>
      <g fill="none" strokeWidth={2.4} strokeLinecap="round">
        <path d="M-20-22.5H0" stroke={INKS.green} />
        <path d="M-19-12h13M-19-4h9M-19 4h14M-19 12h10M-19 20h12" stroke={INKS.black} />
        <path d="M6-12h10M6-4h13M6 4h9M6 12h13M6 20h11" stroke={INKS.green} />
        <path d="M0-16V25" stroke={INKS.edge} strokeWidth={1} strokeDasharray="1.5 2.5" />
      </g>
    </Piece>
  );
}
