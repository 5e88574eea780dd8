import type { DealtFace } from '../deck/deck';
import type { Card } from '../game';
import { at } from '../lists';

/** The faces of a verified card that has no blanks. */
export function facesOf(card: Card): DealtFace[] {
  return card.filter((face) => face !== null);
}

export function faceAt(cards: readonly Card[], index: number, place: number): DealtFace {
  return at(facesOf(at(cards, index)), place);
}
