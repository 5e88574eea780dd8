import type { Deck } from '../decks/deck-type';
import type { Card as CardRow } from '../generated/prisma/client';
import { defineLoader, rowsByKey } from '../graphql/loader';
import { type CardState, toCardState } from './card-state';
import type { DeckChanges } from './card-types';

export function toDeckChanges(deck: Deck, cards: CardState[]): DeckChanges {
  return {
    deck,
    version: deck.version,
    cards: cards.filter(({ removed }) => !removed),
    removedCardIds: cards.filter(({ removed }) => removed).map(({ id }) => id),
  };
}

/** The cards are read after the deck, so they may be newer than its version but never older. */
export const loadChangesSince = defineLoader<{ deck: Deck; version: number }, DeckChanges>(
  async ({ db }, keys) => {
    const rows = await db.$queryRaw<(CardRow & { key: number })[]>`
      SELECT wanted.key::int - 1 AS key, "Card".*
      FROM unnest(${keys.map(({ deck }) => deck.id)}::text[], ${keys.map(({ version }) => version)}::int[])
        WITH ORDINALITY AS wanted(deck, version, key)
      JOIN "Card" ON "deckId" = wanted.deck AND "deckVersion" > wanted.version`;
    const changed = rowsByKey(keys, rows);
    return keys.map(({ deck }, index) =>
      toDeckChanges(deck, changed[index]?.map(toCardState) ?? []),
    );
  },
);
