import { expect, test } from '@jest/globals';
import { rowsOf } from '../deck/deck';
import { deal, swap, textsOf, verifyAfter, type LooseHand } from '../testing/deals';
import { deckOf, pairs } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';

test('either side goes first, and a card with one empty face prints', async () => {
  const dealt = deal(deckOf([['chat', 'cat'], ['chien']]), { flashcards: { firstSide: 'BACK' } });
  const { document } = await layOut(dealt);
  const sides = [0, 1]
    .map(document.card)
    .map(({ front, back }) => [wordsIn(front), wordsIn(back!)]);
  expect(sides).toEqual([
    [['cat'], ['chat']],
    [[], ['chien']],
  ]);
  expect(dealt.warnings).toEqual([]);
});

test('a side keeps its language when it goes first', async () => {
  const deck = { ...deckOf([['直', '直']]), frontLanguage: 'ja', backLanguage: 'zh' };
  const cardWith = async (firstSide: string) =>
    (await layOut(deal(deck, { flashcards: { firstSide } }))).document.card(0);
  const [usual, turned] = [await cardWith('FRONT'), await cardWith('BACK')];
  expect(usual.front).not.toEqual(usual.back);
  expect(turned.front).toEqual(usual.back);
});

test('shuffling changes the order and keeps the pairs', () => {
  const [plain, shuffled] = [false, true].map((shuffle) =>
    textsOf(deal(pairs(20), { flashcards: { shuffle } })),
  );
  expect(shuffled).not.toEqual(plain);
  expect(shuffled!.toSorted()).toEqual(plain!.toSorted());
});

const deck = deckOf([
  ['a', '1'],
  ['b', '2'],
  ['c', '3'],
  ['d', '3'],
]);
const clashing = rowsOf(deck.cards)[3]!;

test.each<[string, (hand: LooseHand) => unknown]>([
  ['behind its own front', ({ cards }) => swap(cards[0]!, 1, cards[1]!, 1)],
  ['chosen side comes first', ({ cards }) => cards[1]!.reverse()],
  ['two sides', ({ cards }) => cards[1]!.pop()],
  ['prints twice', ({ cards }) => cards.push(cards[0]!)],
  ['is missing', ({ cards }) => cards.shift()],
  ['deck order', ({ cards }) => cards.reverse()],
  ['one-to-one', ({ cards }) => cards.push([clashing.front, clashing.back])],
  ['from the deck', ({ cards }) => (cards[0]![1]!.text = 'garbled')],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(deck, { flashcards: {} }, spoil)).toThrow(rule);
});
