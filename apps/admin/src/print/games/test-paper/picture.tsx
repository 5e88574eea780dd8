import type { ReactNode } from 'react';
import { INKS, Piece } from '../kit/drawing';

export function Picture(): ReactNode {
  return (
    <Piece x={40} y={32} width={50} height={56} radius={2} turn={3}>
      <g fill="none" strokeWidth={2.4} strokeLinecap="round" strokeLinejoin="round">
        <path d="M-20-22.5H0" stroke={INKS.blue} />
        <rect x={10} y={-24.5} width={11} height={8} rx={2} stroke={INKS.blue} strokeWidth={0.9} />
        <path d="M-19-8h11M-19 2h8M-19 12h12M-19 21h9" stroke={INKS.black} />
        <path d="M-3-6.5h15M-3 3.5h15M-3 13.5h15M-3 22.5h15" stroke={INKS.edge} strokeWidth={0.8} />
        <path d="M14-9l2.5 3 4.5-6M14 1l2.5 3 4.5-6" stroke={INKS.red} strokeWidth={1.7} />
      </g>
    </Piece>
  );
}
