import { deckLimits, Refusal } from '@deckwright/deck';
import type { PackDeck as DeckToDeal } from '@deckwright/games';
import { LRUCache } from 'lru-cache';
import type { Context } from '../../../platform/context/context';
import { spendOnCards } from '../../../platform/context/request-cost';
import { defineListLoader } from '../../../platform/graphql/loader';
import { limits } from '../../../platform/limits';
import { type Json, toJson } from '../../../platform/threads/json';
import { loadCards } from '../../cards/load-cards';
import { findDeckPictures, withPictures } from '../../cards/with-pictures';
import type { Deck } from '../../decks/deck-type';
import { say } from '../messages';

const MOST_MEGABYTES = limits.textBytesInPrintedDeck / 2 ** 20;

// A teacher trying out options previews one version many times.
const snapshots = new LRUCache<string, Json<DeckToDeal>, { context: Context; deck: Deck }>({
  maxSize: 32_000_000,
  sizeCalculation: (json) => json.length,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context: { context, deck } }) => readSnapshot(context, deck),
});

const loadDeckPictures = defineListLoader(
  ({ db }, ids) => findDeckPictures(db, ids),
  ({ deckId }) => deckId,
);

async function readSnapshot(context: Context, deck: Deck): Promise<Json<DeckToDeal>> {
  const cards = await loadCards(context, deck);
  return toJson<DeckToDeal>({
    id: deck.id,
    title: deck.title,
    frontLanguage: deck.frontLanguage,
    backLanguage: deck.backLanguage,
    cards: withPictures(cards, await loadDeckPictures(context, deck.id)),
  });
}

/** All of a deck that printing needs. The caller has checked access. */
export function snapshotDeck(context: Context, deck: Deck): Promise<Json<DeckToDeal>> {
  if (deck.textBytes > limits.textBytesInPrintedDeck) {
    throw new Refusal('LIMIT_EXCEEDED', say.deckTooLarge({ most: MOST_MEGABYTES }));
  }
  spendOnCards(context, deck.cardCount, deck.textBytes);
  return snapshots.forceFetch(`${deck.id} ${deck.version}`, { context: { context, deck } });
}

/** Together they may hold no more than one deck may. */
export async function snapshotDecks(context: Context, decks: Deck[]): Promise<Json<DeckToDeal[]>> {
  const total = (size: 'cardCount' | 'textBytes'): number =>
    decks.reduce((sum, deck) => sum + deck[size], 0);
  if (total('cardCount') > deckLimits.cards) {
    const counts = { count: total('cardCount'), most: deckLimits.cards };
    throw new Refusal('LIMIT_EXCEEDED', say.tooManyCardsInDecks(counts));
  }
  if (decks.length > 1 && total('textBytes') > limits.textBytesInPrintedDeck) {
    throw new Refusal('LIMIT_EXCEEDED', say.decksTooLarge({ most: MOST_MEGABYTES }));
  }
  const each: string[] = [];
  for (const deck of decks) each.push(await snapshotDeck(context, deck));
  return `[${each.join()}]`;
}
