import { isBlank, type Face } from '@deckwright/deck';
import type { Deck, DeckCard } from '../deck/deck';
import { face } from './decks';

type Change = (card: DeckCard, row: number, options: Record<string, unknown>) => DeckCard;

const inSentence = (shown: Face): Face =>
  isBlank(shown.text) && !shown.picture ? shown : { ...shown, text: `${shown.text} α β γ`.trim() };

const CHANGES: Record<string, Change> = {
  sort: (card, row, { headings }) => ({
    ...card,
    [headings === 'FRONT' ? 'front' : 'back']: face(`Ω${row % 3}`),
  }),
  sentences: (card) => ({ ...card, front: inSentence(card.front), back: inSentence(card.back) }),
};

/** A list of pairs, made into the kind of deck that a printable is for: groups, or sentences. */
export function suitedTo(name: string, deck: Deck, options: object = {}): Deck {
  const change = CHANGES[name];
  if (!change) return deck;
  return { ...deck, cards: deck.cards.map((card, row) => change(card, row, { ...options })) };
}
