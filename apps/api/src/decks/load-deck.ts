import { defineSharedLookup } from '../database/shared-lookup';
import type { Deck } from '../generated/prisma/client';

/** Asks no policy: the caller does. */
export const loadDeck = defineSharedLookup<Deck>(
  'decks',
  'SELECT id AS key, * FROM "Deck" WHERE id = ANY((SELECT $1::text[])::text[])',
);
