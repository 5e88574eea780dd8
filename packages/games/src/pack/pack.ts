import type { GameDeal } from '../deal-game';

export interface PackPart {
  deckId: string;
  deal: GameDeal;
}

/** The same printable from each of several decks. Like a deal, it is plain JSON that a job stores. */
export interface Pack extends Omit<GameDeal, 'decks' | 'faces' | 'content'> {
  parts: PackPart[];
}

export function isPack(dealt: GameDeal | Pack): dealt is Pack {
  return 'parts' in dealt;
}

export function dealsOf(dealt: GameDeal | Pack): GameDeal[] {
  return isPack(dealt) ? dealt.parts.map(({ deal }) => deal) : [dealt];
}
