import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import { rowsOf } from '../deck/deck';
import { grouped, range } from '../lists';
import { deal, refusalOf, swap, textsOf, verifyAfter, type LooseHand } from '../testing/deals';
import { deckOf, pairs, words } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';

const memory = { memory: {} };
const crossed = deckOf([
  ['pain', 'bread'],
  ['taxi', 'taxi'],
  ['eau', 'water'],
  ['douleur', 'pain'],
]);

test('a deck with no backs gives each front twice', () => {
  expect(
    textsOf(deal(words('a', 'b'), memory))
      .flat()
      .sort(),
  ).toEqual(['a', 'a', 'b', 'b']);
});

test('in a deck with backs, a card without one is left out and named', () => {
  const dealt = deal(deckOf([['a', '1'], ['b'], ['c', '3']]), memory);
  expect(textsOf(dealt, 'key')).toEqual([
    ['a', '1'],
    ['c', '3'],
  ]);
  expect(dealt.warnings).toMatchObject([{ code: 'CARDS_LEFT_OUT', cardIds: ['c2'] }]);
});

test('a front clashes with another card’s back, but not with its own', () => {
  expect(refusalOf(() => deal(crossed, memory)).details.groups).toEqual([['c1', 'c4']]);
});

test('asking for more pairs than there are offers all of them', () => {
  expect(refusalOf(() => deal(pairs(6), { memory: { pairCount: 8 } })).details.fixes).toEqual([
    { label: 'Use all 6', input: { game: { memory: { pairCount: 6 } } } },
  ]);
});

async function tilesByBack(deck: typeof crossed, backs: string, sets = 1) {
  const { document } = await layOut(deal(deck, { memory: { backs } }, { sets }));
  const tiles = grouped(range(document.cardCount).map(document.card), ({ back }) => [
    JSON.stringify(back),
  ]);
  return [...tiles.values()]
    .map((alike) =>
      alike
        .map(({ front }) => wordsIn(front)[0])
        .sort()
        .join(),
    )
    .sort();
}

test('backs give no pairing away', async () => {
  expect(await tilesByBack(pairs(2), 'PATTERN')).toEqual(['a1,a2,q1,q2']);
  expect(await tilesByBack(pairs(2), 'PATTERN', 2)).toEqual(['a1,a2,q1,q2', 'a1,a2,q1,q2']);
  expect(await tilesByBack(pairs(2), 'TWO_PATTERNS')).toEqual(['a1,a2', 'q1,q2']);
  expect(await tilesByBack(words('x', 'y'), 'TWO_PATTERNS')).toEqual(['x,y', 'x,y']);
});

test('6 and 9 are underlined, since a tile may lie any way up', async () => {
  const { document } = await layOut(deal(words('6', '7', '9'), memory), { style: 'TINT' });
  const fronts = range(6).map((index) => document.card(index).front);
  const underlined = fronts.filter((front) => leavesOf(front).some((item) => 'stroke' in item));
  expect(underlined.flatMap(wordsIn).sort()).toEqual(['6', '6', '9', '9']);
});

const leftOut = rowsOf(crossed.cards)[3]!;

test.each<[string, (hand: LooseHand) => unknown]>([
  ['exactly one partner', ({ cards }) => cards.pop()],
  ['exactly one partner', ({ cards }) => cards.push(cards[0]!)],
  ['as many as asked', ({ cards }) => cards.push([leftOut.front], [leftOut.back])],
  [
    'any but its partner',
    (hand) => {
      const others = hand.cards.filter(([tile]) => tile!.origin!.row !== 3);
      hand.cards = [...others, [leftOut.front], [leftOut.back]];
    },
  ],
  ['from the deck', ({ cards }) => (cards[0]![0]!.hint = 'extra')],
  ['key is right', ({ key }) => swap(key[0]!, 1, key[2]!, 1)],
  ['key is right', ({ key }) => key.pop()],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(crossed, memory, spoil)).toThrow(rule);
});
