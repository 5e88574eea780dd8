import type { PracticeDeck, Side } from '@deckwright/deck';
import { createContext, use } from 'react';
import { languageName } from '@/language/language-names';
import type { Shelf } from './model/shelf';
import { texts } from './texts';

/** A deck to practise, whether a link or an account opened it. */
export interface OpenDeck extends PracticeDeck {
  pictureUrl(id: string): string;
  shelf: Shelf;
}

export const DeckContext = createContext<OpenDeck | null>(null);

export function useDeck(): OpenDeck {
  const deck = use(DeckContext);
  if (!deck) throw new Error('There is no deck to practise here.');
  return deck;
}

export function languageOf(deck: PracticeDeck, side: Side): string | undefined {
  return deck[`${side}Language`] ?? undefined;
}

/** "French" and "English" where the deck says so. */
export function sideName(deck: PracticeDeck, side: Side): string {
  const language = languageOf(deck, side);
  return language && deck.frontLanguage !== deck.backLanguage
    ? languageName(language)
    : texts[side]();
}
