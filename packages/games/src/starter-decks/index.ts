import type { Face, Message } from '@deckwright/deck';
import { range } from '../lists';
import { say } from './messages';
import { ANIMALS, EASY_WORDS, FRENCH } from './word-lists';

export interface StarterDeck {
  key: string;
  title: Message;
  description: Message;
  frontLanguage: string;
  backLanguage: string;
  tags: Message[];
  cards: { front: Face; back: Face }[];
}

const card = (front: string, back = ''): StarterDeck['cards'][number] => ({
  front: { text: front, hint: '', picture: null },
  back: { text: back, hint: '', picture: null },
});

/** Reads "front = back, front = back". */
const cardsOf = (list: string): StarterDeck['cards'] =>
  list.split(/,\s*/).map((entry) => card(...(entry.trim().split(' = ') as [string, string?])));

/** Of the facts that share a product, only the squarest: every answer has one question. */
function timesTables(): StarterDeck['cards'] {
  const facts = range(11, 2).flatMap((a) => range(13 - a, a).map((b) => [a, b] as const));
  const byProduct = new Map(facts.map(([a, b]) => [a * b, [a, b] as const]));
  return facts
    .filter(([a, b]) => byProduct.get(a * b)?.[0] === a)
    .map(([a, b]) => card(`${a} × ${b}`, String(a * b)));
}

/** Offered to a new account. Each makes every game as it stands. */
export const starterDecks: StarterDeck[] = [
  {
    key: 'animals',
    title: say.animals(),
    description: say.animalsDescription(),
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: [say.picturesTag(), say.natureTag()],
    cards: cardsOf(ANIMALS),
  },
  {
    key: 'easy-words',
    title: say.easyWords(),
    description: say.easyWordsDescription(),
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: [say.readingTag()],
    cards: cardsOf(EASY_WORDS),
  },
  {
    key: 'french',
    title: say.french(),
    description: say.frenchDescription(),
    frontLanguage: 'fr',
    backLanguage: 'en',
    tags: [say.frenchTag(), say.vocabularyTag()],
    cards: cardsOf(FRENCH),
  },
  {
    key: 'times-tables',
    title: say.timesTables(),
    description: say.timesTablesDescription(),
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: [say.mathsTag()],
    cards: timesTables(),
  },
];
