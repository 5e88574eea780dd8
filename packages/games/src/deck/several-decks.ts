import { faceKey } from '@deckwright/deck';
import { at } from '../lists';
import { rowsOf, type Deck, type Row } from './deck';

/** One deck, or several in the order in which they are used. */
export type Decks = Deck | readonly Deck[];

export const listOfDecks = (decks: Decks | null): Deck[] => [decks ?? []].flat();

const MOST_TITLES = 4;

/** It is stored and printed as it is, so it joins the titles with no word of any language. */
export function titleOfDecks(decks: readonly Pick<Deck, 'title'>[]): string {
  const titles = decks.map(({ title }) => title);
  const isLong = titles.length > MOST_TITLES;
  return (isLong ? [at(titles, 0), '…', at(titles, titles.length - 1)] : titles).join(' + ');
}

/** Every row of every deck, numbered straight through. */
export function rowsOfDecks(decks: Decks | null): Row[] {
  const all = listOfDecks(decks);
  return all
    .flatMap((one, deck) => rowsOf(one, { deck, ...(all.length > 1 && { deckTitle: one.title }) }))
    .map((row, index) => ({ ...row, number: index + 1 }));
}

/** Without the cards that an earlier deck has too. A repeat within one deck is that deck's to answer for. */
export function countedOnce(rows: readonly Row[]): readonly Row[] {
  if (rows[0]?.front.origin.deck === rows.at(-1)?.front.origin.deck) return rows;
  const firstDecks = new Map<string, number>();
  return rows.filter(({ front, back }) => {
    const key = `${faceKey(front)}\0${faceKey(back)}`;
    const first = firstDecks.get(key) ?? front.origin.deck;
    firstDecks.set(key, first);
    return first === front.origin.deck;
  });
}

/** What a screen asks about before anything is dealt. */
export interface Use {
  pupils?: number | null;
  cardIds?: readonly string[] | null;
  /** A game from each deck, and not one from them all. */
  eachDeck?: boolean | null;
}

/** The rows of each game that would be dealt. A chosen card that is gone is passed over. */
export function rowsOfGames(decks: Decks, { cardIds, eachDeck }: Use): (readonly Row[])[] {
  const chosen = cardIds && new Set(cardIds);
  const inUse = (some: Decks): readonly Row[] =>
    countedOnce(rowsOfDecks(some).filter((row) => chosen?.has(row.id) ?? true));
  const each = eachDeck ? listOfDecks(decks).map(inUse) : [];
  const used = each.filter((rows) => !chosen || rows.length > 0);
  return used.length > 0 ? used : [inUse(decks)];
}
