import type { Face, Picture } from '@deckwright/deck';
import type { Deck } from '../deck/deck';
import { range } from '../lists';
import { starterDecks } from '../starter-decks';
import { english } from './wording';

type Written = string | Partial<Face>;

export function face(written: Written = ''): Face {
  return {
    text: '',
    hint: '',
    picture: null,
    ...(typeof written === 'string' ? { text: written } : written),
  };
}

/** Cards get the IDs c1, c2 and so on, after their rows. */
export function deckOf(cards: [front: Written, back?: Written][]): Deck {
  return {
    title: 'Test deck',
    frontLanguage: null,
    backLanguage: null,
    cards: cards.map(([front, back], n) => ({
      id: `c${n + 1}`,
      front: face(front),
      back: face(back),
    })),
  };
}

/** One of several decks: its title is its ID, and begins the IDs of its cards. */
export const titled = (title: string, deck: Deck): Deck & { id: string } => ({
  ...deck,
  title,
  id: title,
  cards: deck.cards.map((card) => ({ ...card, id: `${title} ${card.id}` })),
});

export const pairs = (count: number): Deck =>
  deckOf(range(count, 1).map((n) => [`q${n}`, `a${n}`]));

export const words = (...list: string[]): Deck => deckOf(list.map((word) => [word]));

export const pictureDeck = (pictures: Picture[]): Deck =>
  deckOf(pictures.map((picture, n) => [{ picture }, `picture ${n + 1}`]));

export function starter(key: string): Deck {
  const { cards, ...deck } = starterDecks.find((candidate) => candidate.key === key)!;
  return {
    ...deck,
    title: english(deck.title),
    cards: cards.map((card, n) => ({ id: `c${n + 1}`, ...card })),
  };
}

/** Long and short, in many scripts, with a hint, emoji and markup. */
export const awkward = deckOf([
  ['die Geschwindigkeitsbegrenzung', 'the speed limit'],
  ['Qu’est-ce que tu as fait le week-end dernier ?', 'What did you do last weekend?'],
  [{ text: '图书馆', hint: 'túshūguǎn' }, 'library'],
  ['ねこ', '🐈'],
  ['عندي 12 قلمًا', 'I have 12 pens'],
  ['שָׁלוֹם', 'peace'],
  ['किताब', 'book'],
  ['โรงเรียน', '🇫🇷'],
  ['학교', 'school'],
  ['6', 'six'],
  ['9', 'nine'],
  ['<i>R&B</i>', 'I ❤️ music'],
  ['I', 'je'],
]);
