import type { Face } from '@deckwright/layout';
import { range } from '../lists';
import { ANIMALS, EASY_WORDS, FRENCH } from './word-lists';

export interface StarterDeck {
  key: string;
  title: string;
  description: string;
  frontLanguage: string;
  backLanguage: string;
  tags: string[];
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
    title: 'Animals',
    description: '57 animals and their names: a full pack of symbol match.',
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: ['pictures', 'nature'],
    cards: cardsOf(ANIMALS),
  },
  {
    key: 'easy-words',
    title: 'First words',
    description: '57 easy words for young readers, each with its picture.',
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: ['reading'],
    cards: cardsOf(EASY_WORDS),
  },
  {
    key: 'french',
    title: 'French: school and home',
    description: '31 everyday French nouns, with their English.',
    frontLanguage: 'fr',
    backLanguage: 'en',
    tags: ['French', 'vocabulary'],
    cards: cardsOf(FRENCH),
  },
  {
    key: 'times-tables',
    title: 'Times tables',
    description: 'Facts from 2 × 2 to 12 × 12, no two with the same answer.',
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: ['maths'],
    cards: timesTables(),
  },
];
