import { otherSide, SIDES, type Side } from '@deckwright/deck';
import { sameFace, type StoredFace } from '../cards/card-state';

/** Null where the card is not in the deck. */
export type Faces = Record<Side, StoredFace> | null;

/** One card: as the source had it when the copy last took from it, and as each has it now. */
export interface ThreeWays {
  base: Faces;
  source: Faces;
  copy: Faces;
}

/** One thing that the source did and the copy lacks. */
export interface Difference {
  /** Null where the card as a whole comes, goes or is turned round. */
  side: Side | null;
  /** Whether taking it would lose something that the copy did. */
  isContested: boolean;
}

function differingSides(a: Faces, b: Faces): Side[] {
  return SIDES.filter((side) => (a && b ? !sameFace(a[side], b[side]) : a !== b));
}

/** Whether a face has gone over to the other side. */
function isTurned(base: Faces, card: Faces): boolean {
  if (!base || !card) return false;
  return differingSides(base, card).some((side) => sameFace(card[side], base[otherSide(side)]));
}

export function findDifferences({ base, source, copy }: ThreeWays): Difference[] {
  const lacking = differingSides(source, copy);
  const sides = differingSides(base, source).filter((side) => lacking.includes(side));
  if (sides.length === 0) return [];
  const own = differingSides(base, copy);
  if (!source || !copy) return [{ side: null, isContested: own.length > 0 }];
  // Face by face, a turned card and an edited one would give the same word on both sides.
  if (own.length > 0 && (isTurned(base, source) || isTurned(base, copy))) {
    return [{ side: null, isContested: true }];
  }
  return sides.map((side) => ({ side, isContested: own.includes(side) }));
}

/** The copy's card, once it has taken those differences. */
export function takeDifferences({ source, copy }: ThreeWays, taken: Difference[]): Faces {
  return taken.reduce(
    (card, { side }) => (side && card && source ? { ...card, [side]: source[side] } : source),
    copy,
  );
}
