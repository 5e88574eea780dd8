import type { Face, Words } from '@deckwright/deck';

export type StarterCard = { front: Face; back: Face };

export const card = (front: Words, back: string): StarterCard => ({
  front: { ...front, hint: '', picture: null },
  back: { text: back, hint: '', picture: null },
});

/** Reads "front = back, front = back". */
export function cardsOf(
  list: string,
  readFront = (text: string): Words => ({ text }),
): StarterCard[] {
  return list.split(/,\s*/).map((entry) => {
    const [front = '', back = ''] = entry.split(' = ');
    return card(readFront(front), back);
  });
}
