import { Refusal, toSearchText } from '@deckwright/deck';
import type { Prisma } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import { wordsOfTitle } from '../collections/title-key';
import { say } from './messages';
import { searchFewDecks } from './search-few-decks';

const MAX_SEARCH_WORDS = 20;

export function searchWords(search: string): string[] {
  const words = new Set(toSearchText(search).match(/\S+/g));
  if (words.size > MAX_SEARCH_WORDS) {
    throw new Refusal('LIMIT_EXCEEDED', say.tooManySearchWords({ most: MAX_SEARCH_WORDS }));
  }
  return [...words];
}

/** The index of words is of three letters at a time, and no use for a shorter one. */
const isIndexed = (word: string): boolean => /[\p{L}\p{N}]{3}/u.test(word);

export function escapeWildcards(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

function holds(word: string): Prisma.DeckWhereInput {
  // Prisma passes LIKE's wildcards through.
  const searchText = { contains: escapeWildcards(word) };
  return { OR: [{ searchText }, { cards: { some: { removed: false, searchText } } }] };
}

export async function searchFilters(
  context: Context,
  search: string,
): Promise<Prisma.DeckWhereInput[]> {
  const words = searchWords(search);
  const patterns = words.filter(isIndexed).map((word) => `%${escapeWildcards(word)}%`);
  const ids = patterns.length > 0 && (await searchFewDecks(context, patterns));
  if (!ids) return words.map(holds);
  return [{ id: { in: ids } }, ...words.filter((word) => !isIndexed(word)).map(holds)];
}

interface Found {
  title: string;
  /** Of the title and the tags. */
  searchText: string;
}

/** Says how well a deck that the search found matches it: the lower, the better. */
export function rankerFor(search: string): (deck: Found) => number {
  const words = searchWords(search);
  const titleWords = wordsOfTitle(search);
  const phrase = ` ${titleWords.join(' ')}`;
  return (deck) => {
    const title = ` ${wordsOfTitle(deck.title).join(' ')} `;
    const byTitle = [
      title === `${phrase} `,
      title.startsWith(`${phrase} `),
      title.includes(`${phrase} `),
      title.includes(phrase),
      titleWords.every((word) => title.includes(` ${word} `)),
    ].map((holds) => holds && titleWords.length > 0);
    const onlyOnCards = words.filter((word) => !deck.searchText.includes(word));
    return byTitle.includes(true) ? byTitle.indexOf(true) : byTitle.length + onlyOnCards.length;
  };
}
