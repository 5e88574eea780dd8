import type { ListCard } from '../deck';

export const COLUMN_NAMES = ['Front', 'Back', 'Front hint', 'Back hint'];

/** A header and a row a card. The hints get columns only in a deck that has any. */
export function cardRows(cards: ListCard[]): string[][] {
  const width = cards.some(({ front, back }) => front.hint || back.hint) ? 4 : 2;
  const rows = cards.map(({ front, back }) => [front.text, back.text, front.hint, back.hint]);
  return [COLUMN_NAMES, ...rows].map((cells) => cells.slice(0, width));
}
