import { SIDES } from '@deckwright/deck';
import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import { rowsOf, type DealtFace } from '../deck/deck';
import { grouped, range } from '../lists';
import { added, deal, refusalOf, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, pairs, words } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { english } from '../testing/wording';
import type { Content } from './content';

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
  const [fix] = refusalOf(() => deal(pairs(6), { memory: { pairCount: 8 } })).details.fixes!;
  expect([english(fix!.label), fix!.input]).toEqual([
    'Use all 6',
    { game: { memory: { pairCount: 6 } } },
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

test.each([
  [40, [12, 14, 14]],
  [31, [12, 10, 9]],
  [13, [13]],
  [12, [12]],
])('%i pairs make further sets of %j, and the first stays as it was', async (count, sizes) => {
  const dealt = deal(pairs(count), { memory: { pairCount: 12, furtherSets: true } });
  const { tiles } = dealt.content as Content;
  const sets = [...grouped(tiles, ({ set }) => [set]).values()];
  expect(sets.map((set) => set.length / 2)).toEqual(sizes);
  if (sizes.length === 1) return;
  const alone = textsOf(deal(pairs(count), { memory: { pairCount: 12 } }));
  expect(textsOf(dealt).slice(0, 24)).toEqual(alone);
  const { document, key } = await layOut(dealt);
  const marks = range(document.cardCount).map((n) => wordsIn(document.card(n).front).at(-1));
  expect(marks).toEqual(tiles.map(({ set = 0 }) => String(set + 1)));
  expect(key()!.pageCount).toBe(sizes.length);
});

test('the verifier catches partners in different sets', () => {
  const further = { memory: { pairCount: 3, furtherSets: true } };
  expect(verifyAfter<Content>(pairs(6), further, ({ tiles }) => (tiles[0]!.set = 1))).toThrow(
    'one set',
  );
});

test.each(['PLAIN', 'BORDER'])(
  'in the %s style, each side has a look of its own',
  async (style) => {
    const { document } = await layOut(deal(pairs(3), memory), { style });
    const looks = grouped(range(6).map(document.card), ({ front }) => [
      JSON.stringify(leavesOf(front).filter(({ kind }) => kind === 'shape')),
    ]);
    const sides = [...looks.values()].map((alike) =>
      alike.map(({ front }) => wordsIn(front)[0]![0]).join(''),
    );
    expect(sides.sort()).toEqual(['aaa', 'qqq']);
  },
);

const leftOut = rowsOf(crossed)[3]!;
const tilesLeftOut = (faces: DealtFace[]) =>
  SIDES.map((half) => ({ face: added(faces, leftOut[half]), half }));

test.each<Spoiled<Content>>([
  ['exactly one partner', ({ tiles }) => tiles.pop()],
  ['exactly one partner', ({ tiles }) => tiles.push(tiles[0]!)],
  ['different halves', ({ tiles }) => tiles.forEach((tile) => (tile.half = 'front'))],
  ['as many as asked', ({ tiles }, faces) => tiles.push(...tilesLeftOut(faces))],
  [
    'any but its partner',
    (content, faces) => {
      const others = content.tiles.filter(({ face }) => faces[face]!.origin.row !== 3);
      content.tiles = [...others, ...tilesLeftOut(faces)];
    },
  ],
  ['from the deck', (_, faces) => (faces[0]!.hint = 'extra')],
  ['key is right', ({ pairs }) => swap(pairs[0]!, 1, pairs[2]!, 1)],
  ['key is right', ({ pairs }) => pairs.pop()],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(crossed, memory, spoil)).toThrow(rule);
});
