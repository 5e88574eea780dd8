import type { GameDeal } from '../../deal-game';
import type { Deck } from '../../deck/deck';
import { deckOf, starter } from '../../testing/decks';
import { english } from '../../testing/wording';

/** Reads "front = back | front = back". */
export const listOf = (list: string, frontLanguage: string | null = null): Deck => ({
  ...deckOf(list.split('|').map((card) => card.trim().split(' = ') as [string, string?])),
  frontLanguage,
});

export function french(count: number): Deck {
  const deck = starter('french');
  return { ...deck, cards: deck.cards.slice(0, count) };
}

export const hebrew = listOf(
  'שלום = peace | מלך = king | ילד = boy | לחם = bread | שמש = sun | מים = water',
  'he',
);

/** The cards that each warning names, by the reason that it gives. */
export const reasonsOf = ({ warnings }: GameDeal) =>
  warnings.map(({ message, cardIds }) => [
    /because (.*?):/.exec(english(message))?.[1],
    ...cardIds,
  ]);
