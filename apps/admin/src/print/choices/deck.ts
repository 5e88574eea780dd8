import type { Source } from './queries';

export type DeckPart = Source['decks'][number];

/** What is printed from: one deck, or several seen as one. */
export interface Deck {
  ids: string[];
  parts: DeckPart[];
  /** Null where there are several. */
  only: DeckPart | null;
  /** Whether each of several gets a print of its own, in one pack. */
  eachDeck: boolean;
  title: string;
  version: number;
  cardCount: number;
  /** Null where the decks do not agree. */
  frontLanguage: string | null;
  backLanguage: string | null;
}

export function deckOf({ title, version, decks: parts }: Source, eachDeck: boolean): Deck {
  const shared = (side: 'frontLanguage' | 'backLanguage'): string | null => {
    const [tag = null, ...others] = new Set(parts.map((part) => part[side]));
    return others.length === 0 ? tag : null;
  };
  const only = parts.length === 1 ? (parts[0] ?? null) : null;
  return {
    ...{ title, version, parts, only },
    ids: parts.map(({ id }) => id),
    eachDeck: eachDeck && !only,
    cardCount: parts.reduce((sum, { cardCount }) => sum + cardCount, 0),
    frontLanguage: shared('frontLanguage'),
    backLanguage: shared('backLanguage'),
  };
}
