import { byEar, isEmptyFace, otherSide, SIDES, type Face, type Side } from '@deckwright/deck';

type Card = Record<Side, Face<{ id: string }>>;

/** Fewer that share a side, as tu and vous do, are a chance to give a hint. */
const LEAST_CARDS = 5;
/** With more, as in the times tables, they are answers that happen to repeat. */
const MOST_HEADINGS = 10;

/** Hints aside, since a face that has none clashes with its twin that has one. */
function soundOf(face: Card[Side]): string {
  return `${face.picture?.id} ${byEar({ ...face, picture: null })[0]}`;
}

function countDifferent(cards: readonly Card[], side: Side): number {
  return new Set(cards.map((card) => soundOf(card[side]))).size;
}

export function allShare(cards: readonly Card[], side: Side): boolean {
  return countDifferent(cards, side) === 1;
}

/** The side that has a few headings, such as der, die and das, under which the other is sorted. */
export function sideWithHeadings(cards: readonly Card[]): Side | undefined {
  const pairs = cards.filter((card) => SIDES.every((side) => !isEmptyFace(card[side])));
  return SIDES.find((side) => {
    const headings = countDifferent(pairs, side);
    if (headings > MOST_HEADINGS) return false;
    return countDifferent(pairs, otherSide(side)) >= Math.max(LEAST_CARDS, 2 * headings);
  });
}

/** Whether different cards have only their heading in common. */
export function isPile(cards: readonly Card[], headings: Side): boolean {
  return allShare(cards, headings) && !allShare(cards, otherSide(headings));
}
