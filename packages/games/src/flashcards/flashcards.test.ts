import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import { rowsOf, type Deck } from '../deck/deck';
import { range } from '../lists';
import { added, deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, pairs } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import type { Content } from './content';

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

test('mixed, some cards start with either side', () => {
  const cards = textsOf(deal(pairs(20), { flashcards: { firstSide: 'MIXED' } }));
  expect(new Set(cards.map(([first]) => first![0]))).toEqual(new Set('qa'));
});

const printedWith = async (from: Deck, options: object, print = {}) => {
  const { document } = await layOut(deal(from, { flashcards: options }), print);
  const cards = range(document.cardCount).map(document.card);
  return { pages: document.pageCount, words: cards.map(({ front }) => wordsIn(front)) };
};

test.each([
  [{ layout: 'ONE_SIDE' }, [['q1'], ['q2']]],
  [{ layout: 'ONE_SIDE', firstSide: 'BACK' }, [['a1'], ['a2']]],
  [
    { layout: 'TOGETHER', firstSide: 'BACK' },
    [
      ['a1', 'q1'],
      ['a2', 'q2'],
    ],
  ],
])('%j prints on one side', async (options, words) => {
  expect(await printedWith(pairs(2), options)).toEqual({ pages: 1, words });
});

test.each(['FRONT', 'BACK', 'MIXED'])(
  'a deck with no backs prints no empty boxes, with %s first',
  async (firstSide) => {
    expect(await printedWith(deckOf([['s'], ['a'], ['t']]), { firstSide })).toEqual({
      pages: 1,
      words: [['s'], ['a'], ['t']],
    });
  },
);

test('a side that does not print neither clashes nor saves a card from being left out', () => {
  const some = deckOf([
    ['tu', 'you'],
    ['vous', 'you'],
    ['', 'we'],
  ]);
  expect(deal(some, { flashcards: { layout: 'ONE_SIDE' } }).warnings).toMatchObject([
    { code: 'CARDS_LEFT_OUT', cardIds: ['c3'] },
  ]);
  const empty = { flashcards: { layout: 'ONE_SIDE', firstSide: 'BACK' } };
  expect(refusalOf(() => deal(deckOf([['s']]), empty)).details.fixes).toMatchObject([
    { input: { game: { flashcards: { firstSide: 'FRONT' } } } },
  ]);
});

test('together, a picture goes above its word', async () => {
  const { words } = await printedWith(deckOf([['cat', '🐈']]), { layout: 'TOGETHER' });
  expect(words).toEqual([['🐈', 'cat']]);
});

test('filled together, a short second face stays smaller than the first', async () => {
  const dealt = deal(deckOf([['la bibliothèque', 'books']]), {
    flashcards: { layout: 'TOGETHER' },
  });
  const { document } = await layOut(dealt, { cardSize: 'HALF_PAGE', fillCard: true });
  const [first, second] = leavesOf(document.card(0).front).filter((item) => item.kind === 'glyphs');
  expect(second!.size).toBeLessThan(first!.size);
});

test('the corner has the number that a card has in its deck, and the title', async () => {
  const dealt = deal(pairs(9), { flashcards: { cornerLabel: true } }, { cardIds: ['c7'] });
  const { front, back } = (await layOut(dealt)).document.card(0);
  expect([wordsIn(front), wordsIn(back!)]).toEqual([
    ['q7', '7', 'Test deck'],
    ['a7', '7', 'Test deck'],
  ]);
});

const deck = deckOf([
  ['a', '1'],
  ['b', '2'],
  ['c', '3'],
  ['d', '3'],
]);
const clashing = rowsOf(deck)[3]!;

test.each<Spoiled<Content>>([
  ['behind its own front', ({ cards }) => swap(cards[0]!, 'back', cards[1]!, 'back')],
  ['chosen side comes first', ({ cards }) => swap(cards[1]!, 'front', cards[1]!, 'back')],
  ['prints twice', ({ cards }) => cards.push(cards[0]!)],
  ['is missing', ({ cards }) => cards.shift()],
  ['deck order', ({ cards }) => cards.reverse()],
  [
    'one-to-one',
    ({ cards }, faces) =>
      cards.push({ front: added(faces, clashing.front), back: added(faces, clashing.back) }),
  ],
  ['from the deck', (_, faces) => (faces[1]!.text = 'garbled')],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(deck, { flashcards: {} }, spoil)).toThrow(rule);
});

test('and a back on a card that was to have one side', () => {
  const spoil = ({ cards }: Content) => (cards[0]!.back = cards[1]!.front);
  expect(verifyAfter(deck, { flashcards: { layout: 'ONE_SIDE' } }, spoil)).toThrow(
    'only the first',
  );
});
