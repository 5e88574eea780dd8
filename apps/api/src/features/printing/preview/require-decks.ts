import { Refusal } from '@deckwright/deck';
import { gameLimits } from '@deckwright/games';
import type { Deck } from '../../../generated/prisma/client';
import type { Context } from '../../../platform/context/context';
import { checkDeck } from '../../access/deck-policy';
import { say } from '../messages';

/** Each once, in the order given. The viewer must be able to see them all. */
export async function requireDecks({ db, viewer }: Context, given: string[]): Promise<Deck[]> {
  const ids = [...new Set(given)];
  if (ids.length === 0) throw new Refusal('BAD_USER_INPUT', say.noDecks());
  if (ids.length > gameLimits.decks) {
    throw new Refusal('LIMIT_EXCEEDED', say.tooManyDecks({ most: gameLimits.decks }));
  }
  const found = await db.deck.findMany({ where: { id: { in: ids } } });
  const byId = new Map(found.map((deck) => [deck.id, deck]));
  return ids.map((id) => checkDeck(viewer, 'view', byId.get(id)));
}

/** Versions only rise, so the sum changes whenever a deck does. */
export function versionOf(decks: { version: number }[]): number {
  return decks.reduce((sum, { version }) => sum + version, 0);
}
