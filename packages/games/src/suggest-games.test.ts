import { expect, test } from '@jest/globals';
import { assessGames } from './assess-games';
import type { Deck } from './deck/deck';
import { range } from './lists';
import type { GameName } from './printables';
import { suggestGames } from './suggest-games';
import { deal, textsOf } from './testing/deals';
import { deckOf, pairs, starter } from './testing/decks';
import { layOut } from './testing/printing';
import { english } from './testing/wording';

const suggested = (deck: Deck, name: GameName) =>
  suggestGames(deck).games.find(({ game }) => game === name)!;

test.each([
  ['words', pairs(31), 8],
  ['emoji with words', deckOf(range(9).map((n) => [`🐈 cat${n}`, `chat${n}`])), 9],
  ['paragraphs', deckOf(range(4).map((n) => [`q${n}`, `${n} a long story`.repeat(30)])), 4],
])('flashcards of %s start at a size that suits them', async (_, deck, perSheet) => {
  const { game, print } = suggested(deck, 'flashcards').input;
  for (const paper of ['A4', 'LETTER']) {
    const { document, warnings } = await layOut(deal(deck, game), { ...print, paper });
    expect([document.cardsPerSheet, warnings()]).toEqual([perSheet, []]);
  }
});

test('memory starts at 12 pairs, or with all of a short list', () => {
  expect(suggested(pairs(40), 'memory').input.game).toEqual({ memory: { pairCount: 12 } });
  expect(suggested(pairs(14), 'memory').input.game).toEqual({ memory: {} });
});

test.each([
  ['dominoes', 'A loop of 30 tiles', 30],
  ['loop', 'A loop of 30 cards', 30],
  ['symbolMatch', '57 cards of 8', 57],
] as const)('%s from a long deck starts as a game that can be finished', (name, line, cards) => {
  const deck = pairs(150);
  const { summary } = assessGames(deck).find(({ game }) => game === name)!;
  const dealt = deal(deck, suggested(deck, name).input.game);
  expect([english(summary), textsOf(dealt).length]).toEqual([line, cards]);
});

test.each([
  ['emoji', starter('animals')],
  ['few', pairs(3)],
  ['no', deckOf([])],
])('with %s cards, every game that is ready takes what it suggests', (_, deck) => {
  for (const { game, ready } of assessGames(deck, { pupils: 28 })) {
    const options = suggestGames(deck, { pupils: 28 }).games.find((one) => one.game === game)!.input
      .game[game]!;
    const kind = game === 'bingo' && { kind: 'WORDS' };
    if (ready)
      expect(deal(deck, { [game]: { ...kind, ...options } }).options).toMatchObject({ ...options });
  }
});

test.each([
  ['dog', 'Le chien aboie.', 'le chien', ['front']],
  ['horse', 'Les chevaux, un cheval.', 'le cheval', ['front']],
  ['cat', '猫が好きです', '猫', ['front']],
  ['3 × 4', 'It is 12', '12', ['front']],
  ['3 × 4', 'less than 120', '12', []],
  ['dog', 'The dog barks.', 'le chien', []],
  ['water', 'le, but feminine', 'l’eau', []],
  ['taxi', 'a yellow taxi', 'le taxi', []],
])(
  '“%s” with the hint “%s” and the back “%s” has telling hints on %j',
  (text, hint, back, sides) => {
    expect(suggested(deckOf([[{ text, hint }, back]]), 'dominoes').tellingHints).toEqual(sides);
  },
);

test('hints stay where they are what tells two cards apart', () => {
  const deck = deckOf([
    [{ text: 'you', hint: 'as in vous êtes' }, 'vous'],
    [{ text: 'you', hint: 'a friend' }, 'tu'],
  ]);
  expect(suggestGames(deck).games.flatMap(({ tellingHints }) => tellingHints)).toEqual([]);
});
