import { toSearchText } from '@deckwright/deck';
import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context/context';
import { spend } from '../../platform/context/request-cost';
import { defineLoader, rowsByKey } from '../../platform/graphql/loader';
import { Deck } from '../decks/deck-type';
import { searchWords } from '../decks/search';
import { type CardColumns, type CardState, toCardState } from './card-state';
import { Card } from './card-types';

/** The database looks through this many cards for the work of one point. */
const CARDS_OF_POINT = 20;

// What a draft has written is passed over.
const BEST_CARDS = `
  SELECT wanted.key::int - 1 AS key, card.*
  FROM unnest($1::text[], $2::int[], $3::text[]) WITH ORDINALITY AS wanted(deck, version, words, key),
  LATERAL (
    SELECT "Card".* FROM "Card",
      LATERAL (
        SELECT count(*) AS hits FROM unnest(string_to_array(wanted.words, ' ')) word
        WHERE strpos("searchText", word) > 0
      ) score
    WHERE "deckId" = wanted.deck AND "deckVersion" <= wanted.version AND NOT removed AND hits > 0
    ORDER BY hits DESC, length("searchText"), position LIMIT 1
  ) card`;

const loadBestCard = defineLoader<{ deck: Deck; words: string[] }, CardState | null>(
  async ({ pool }, keys) => {
    const { rows } = await pool.query<CardColumns & { key: number }>(BEST_CARDS, [
      keys.map(({ deck }) => deck.id),
      keys.map(({ deck }) => deck.version),
      keys.map(({ words }) => words.join(' ')),
    ]);
    return rowsByKey(keys, rows).map(([row]) => (row ? toCardState(row) : null));
  },
);

@Resolver(() => Deck)
export class MatchingCardResolver {
  @FieldResolver(() => Card, {
    nullable: true,
    description:
      'The shortest of the cards with most words of a search. Null where the title and tags have them all, or no card has any.',
  })
  async matchingCard(
    @Root() deck: Deck,
    @Ctx() context: Context,
    @Arg('search', () => String) search: string,
  ): Promise<Card | null> {
    const named = toSearchText(deck.title, ...deck.tags);
    const words = searchWords(search).filter((word) => !named.includes(word));
    if (words.length === 0) return null;
    spend(context, (deck.cardCount * words.length) / CARDS_OF_POINT);
    return loadBestCard(context, { deck, words });
  }
}
