import type { ReactNode } from 'react';
import { INKS, Piece, Word } from '../kit/drawing';
import { texts } from './texts';

const TILES = [
  { word: texts.first, x: 21, y: 19, turn: -5 },
  { word: texts.second, x: 54, y: 20, turn: 3 },
  { word: texts.third, x: 44, y: 46, turn: -7 },
];

export function Picture(): ReactNode {
  return TILES.map(({ word, ...place }) => (
    <Piece key={place.x} {...place} width={30} height={21}>
      <Word x={0} y={-2} size={9}>
        {word()}
      </Word>
      <path d="M-10 6.5H10" stroke={INKS.red} strokeWidth={2} strokeLinecap="round" />
    </Piece>
  ));
}
