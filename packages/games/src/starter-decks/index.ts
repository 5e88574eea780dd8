import type { Message } from '@deckwright/deck';
import { range } from '../lists';
import { card, cardsOf, type StarterCard } from './cards-of';
import { CHEMISTRY, FRACTIONS, KANJI } from './formatted-lists';
import { say } from './messages';
import { ANIMAL_GROUPS, ANIMALS, EASY_WORDS, FRENCH, FRENCH_SENTENCES } from './word-lists';

export interface StarterDeck {
  key: string;
  title: Message;
  description: Message;
  frontLanguage: string;
  backLanguage: string;
  tags: Message[];
  cards: StarterCard[];
}

/** Of the facts that share a product, only the squarest: every answer has one question. */
function timesTables(): StarterCard[] {
  const facts = range(11, 2).flatMap((a) => range(13 - a, a).map((b) => [a, b] as const));
  const byProduct = new Map(facts.map(([a, b]) => [a * b, [a, b] as const]));
  return facts
    .filter(([a, b]) => byProduct.get(a * b)?.[0] === a)
    .map(([a, b]) => card({ text: `${a} × ${b}` }, String(a * b)));
}

/** Offered to a new account. The last two are for the card sort and for sentence order. */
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
  {
    key: 'fractions',
    title: say.fractions(),
    description: say.fractionsDescription(),
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: [say.mathsTag()],
    cards: FRACTIONS,
  },
  {
    key: 'chemistry',
    title: say.chemistry(),
    description: say.chemistryDescription(),
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: [say.scienceTag()],
    cards: CHEMISTRY,
  },
  {
    key: 'kanji',
    title: say.kanji(),
    description: say.kanjiDescription(),
    frontLanguage: 'ja',
    backLanguage: 'en',
    tags: [say.japaneseTag(), say.vocabularyTag()],
    cards: KANJI,
  },
  {
    key: 'animal-groups',
    title: say.animalGroups(),
    description: say.animalGroupsDescription(),
    frontLanguage: 'en',
    backLanguage: 'en',
    tags: [say.picturesTag(), say.natureTag()],
    cards: cardsOf(ANIMAL_GROUPS),
  },
  {
    key: 'french-sentences',
    title: say.frenchSentences(),
    description: say.frenchSentencesDescription(),
    frontLanguage: 'fr',
    backLanguage: 'en',
    tags: [say.frenchTag(), say.readingTag()],
    cards: cardsOf(FRENCH_SENTENCES),
  },
];
