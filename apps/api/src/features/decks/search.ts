import { Refusal, toSearchText } from '@deckwright/deck';
import type { Prisma } from '../../generated/prisma/client';
import { wordsOfTitle } from '../collections/title-key';
import { say } from './messages';

const MAX_SEARCH_WORDS = 20;

export function searchWords(search: string): string[] {
  const words = new Set(toSearchText(search).match(/\S+/g));
  if (words.size > MAX_SEARCH_WORDS) {
    throw new Refusal('LIMIT_EXCEEDED', say.tooManySearchWords({ most: MAX_SEARCH_WORDS }));
  }
  return [...words];
}

export function searchFilters(search: string): Prisma.DeckWhereInput[] {
  return searchWords(search).map((word) => {
    // Prisma passes LIKE's wildcards through.
    const searchText = { contains: word.replace(/[\\%_]/g, '\\$&') };
    return { OR: [{ searchText }, { cards: { some: { removed: false, searchText } } }] };
  });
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
