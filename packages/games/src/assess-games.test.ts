import { expect, test } from '@jest/globals';
import { assessGames } from './assess-games';
import { GAME_NAMES } from './printables';
import { starterDecks } from './starter-decks';
import { deal } from './testing/deals';
import { deckOf, pairs, starter } from './testing/decks';
import { layOut } from './testing/printing';
import { english } from './testing/wording';

const lines = (...given: Parameters<typeof assessGames>) =>
  Object.fromEntries(assessGames(...given).map(({ game, summary }) => [game, english(summary)]));

test('each game says what the deck makes for the class', () => {
  expect(lines(pairs(23), { pupils: 28 })).toMatchObject({
    flashcards: '23 double-sided cards',
    memory: '12 pairs on 24 tiles',
    symbolMatch: '21 cards of 5; 8 more words give 31 cards of 6',
    bingo: '28 cards of 3 × 3',
    loop: '23 cards; 5 more pairs give every pupil one',
    dominoes: 'A loop of 23 tiles',
    jigsaw: '23 pairs on 19 pieces',
    wordList: '23 lines to learn, fold and test',
    test: '23 questions',
    wordSearch: '23 words to find',
    crossword: '23 words with clues',
  });
});

test('or what is missing', () => {
  expect(lines(pairs(1))).toMatchObject({
    memory: '1 more pair gives a first game',
    symbolMatch: '6 more words give 7 cards of 3',
    bingo: '8 more words give 30 cards of 3 × 3',
    loop: '1 more pair gives a loop',
    jigsaw: '5 more pairs give a first jigsaw',
    sort: 'Needs cards that share a back, such as “acid”',
    sentences: 'Needs cards with whole sentences',
    wordSearch: 'Needs 1 more word for the grid',
  });
  expect(lines(pairs(9)).bingo).toMatch(/more words give fewer ties/);
  expect(
    lines(
      deckOf([
        ['tu', 'you'],
        ['vous', 'you'],
      ]),
    ).loop,
  ).toMatch(/^2 cards share a side/);
});

test('a card sort is ready where its groups are on the fronts', () => {
  const deck = deckOf(
    ['Hund', 'Katze', 'Tisch', 'Maus'].map((word, n) => [n % 2 ? 'die' : 'der', word]),
  );
  expect(assessGames(deck).find(({ game }) => game === 'sort')!.ready).toBe(true);
  expect(lines(deck).sort).toBe('4 cards under 2 headings');
});

const allBut = (...unsuited: string[]) => GAME_NAMES.filter((name) => !unsuited.includes(name));

/** A card sort and sentence order each need a deck of their own kind. Any other deck is for the rest. */
const FOR_PAIRS = allBut('sort', 'sentences');
/** A grid takes neither numbers, formulas nor single kanji. */
const NOT_FOR_GRIDS = allBut('sort', 'sentences', 'wordSearch', 'crossword');
const MADE_FOR: Record<string, string[]> = {
  'times-tables': NOT_FOR_GRIDS,
  fractions: NOT_FOR_GRIDS,
  chemistry: NOT_FOR_GRIDS,
  kanji: NOT_FOR_GRIDS,
  'animal-groups': ['sort'],
  'french-sentences': ['sentences', 'flashcards', 'loop', 'dominoes', 'jigsaw'],
};
/** Bingo has no default kind, and a jigsaw cannot hold a whole long list. */
const OPTIONS: Record<string, object> = { bingo: { kind: 'WORDS' }, jigsaw: { pairCount: 12 } };

test.each(starterDecks.map((deck) => deck.key))(
  'the starter deck “%s” makes cleanly whatever suits it',
  async (key) => {
    const deck = starter(key);
    for (const { game, ready } of assessGames(deck)) {
      if (!(MADE_FOR[key] ?? FOR_PAIRS).includes(game)) continue;
      const dealt = deal(deck, { [game]: OPTIONS[game] ?? {} });
      const warnings = [...dealt.warnings, ...(await layOut(dealt)).warnings()];
      // Times tables have a surplus for symbol match.
      const unexpected = warnings.filter(
        ({ message }) => !(key === 'times-tables' && /no room/.test(english(message))),
      );
      expect({ game, ready, unexpected }).toEqual({ game, ready: true, unexpected: [] });
    }
  },
);

test('the starter decks are as described', () => {
  for (const { key, description, cards } of starterDecks) {
    const count = key === 'times-tables' ? 53 : parseInt(english(description));
    expect(cards).toHaveLength(count);
  }
  for (const { front, back } of starter('times-tables').cards) {
    expect(front.text.split(' × ').reduce((product, n) => product * Number(n), 1)).toBe(
      Number(back.text),
    );
  }
});

test('chosen cards are assessed alone, and a clash does not stop flashcards', () => {
  const deck = deckOf([
    ['2 × 6', '12'],
    ['3 × 4', '12'],
    ['3 × 3', '9'],
  ]);
  expect(lines(deck).flashcards).toBe('3 double-sided cards');
  expect(lines(deck, { cardIds: ['c2', 'c3'] }).memory).toBe('2 pairs on 4 tiles');
});
