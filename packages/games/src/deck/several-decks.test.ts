import { expect, test } from '@jest/globals';
import { assessGames } from '../assess-games';
import { GAME_NAMES } from '../printables';
import { deal, refusalOf, textsOf, withDefaults } from '../testing/deals';
import { deckOf, pairs, titled } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { suitedTo } from '../testing/suited-decks';
import { english } from '../testing/wording';
import { titleOfDecks } from './several-decks';

const listed = (list: string) =>
  deckOf(list.split(', ').map((pair) => pair.split(' = ') as [string]));
const french = { ...titled('French', listed('chat = cat, taxi = taxi')), frontLanguage: 'fr' };
const spanish = {
  ...titled('Spanish', listed('taxi = taxi, perro = dog, gato = cat')),
  frontLanguage: 'es',
};

test('decks follow one another, a shared card counts once, and each face keeps its language', () => {
  const dealt = deal([french, spanish], { flashcards: {} });
  const fronts = dealt.faces.filter(({ origin }) => origin.side === 'front');
  expect(fronts.map(({ text, language }) => `${text} ${language}`)).toEqual([
    'chat fr',
    'taxi fr',
    'perro es',
    'gato es',
  ]);
  expect(dealt.title).toBe('French + Spanish');
  expect(dealt.checks.map(english).join()).toMatch(/1 card is in an earlier deck too/);
});

test('a card that is chosen from the later deck alone is not lost', () => {
  const cardIds = [spanish.cards[0]!.id];
  expect(textsOf(deal([french, spanish], { flashcards: {} }, { cardIds }))).toEqual([
    ['taxi', 'taxi'],
  ]);
});

test('a message names the deck of each row', () => {
  expect(refusalOf(() => deal([french, spanish], { dominoes: {} })).message).toContain(
    'row 1 of “French” (“chat” / “cat”) and row 3 of “Spanish” (“gato” / “cat”)',
  );
});

test('equal numbers are found in the same row of two decks', () => {
  const decks = [titled('A', listed('half = 1/2')), titled('B', listed('point five = 0.5'))];
  expect(deal(decks, { dominoes: {} }).warnings.map(({ code }) => code)).toEqual(['LOOK_ALIKE']);
});

test('a corner gives the card’s own deck and row', async () => {
  const { document } = await layOut(deal([french, spanish], { flashcards: { cornerLabel: true } }));
  expect(wordsIn(document.card(2).front)).toEqual(['perro', '2', 'Spanish']);
});

test.each(GAME_NAMES)('%s deals two overlapping halves as it deals the whole deck', (game) => {
  const whole = suitedTo(game, pairs(16));
  const half = Math.floor(whole.cards.length / 2);
  const halves = [
    titled('A', { ...whole, cards: whole.cards.slice(0, half + 1) }),
    titled('B', { ...whole, cards: whole.cards.slice(half - 1) }),
  ];
  expect(textsOf(deal(halves, withDefaults(game)))).toEqual(
    textsOf(deal(whole, withDefaults(game))),
  );
});

test('a tile counts a shared card once', () => {
  const [flashcards] = assessGames([titled('A', pairs(3)), titled('B', pairs(5))]);
  expect(english(flashcards!.summary)).toBe('5 double-sided cards');
});

test('the title of many decks names the first and the last', () => {
  expect(titleOfDecks([...'ABCDE'].map((title) => ({ title })))).toBe('A + … + E');
});
