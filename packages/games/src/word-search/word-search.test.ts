import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Deck } from '../deck/deck';
import { range } from '../lists';
import { deal, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, starter, words } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { french, hebrew, listOf, reasonsOf } from '../worksheet/testing/lists';
import type { Content } from './content';

const wordSearch = { wordSearch: {} };
const contentOf = (deck: Deck, options = {}, seed = 'test') =>
  deal(deck, { wordSearch: options }, { seed }).content as Content;

/** How often the grid reads so, in any of the eight directions. */
function timesIn({ grid }: Content, word: string): number {
  const steps = range(9).map((n) => [Math.floor(n / 3) - 1, (n % 3) - 1] as const);
  return grid
    .flatMap((line, row) =>
      line.flatMap((_, column) => steps.map((step) => ({ row, column, step }))),
    )
    .filter(({ row, column, step: [down, across] }) =>
      [...word].every((letter, n) => grid[row + n * down]?.[column + n * across] === letter),
    ).length;
}

function directionsOf(deck: Deck, difficulty: string): string[] {
  const steps = contentOf(deck, { difficulty }).words.map(
    ({ from, to }) =>
      '↖↑↗← →↙↓↘'[3 * Math.sign(to.row - from.row) + Math.sign(to.column - from.column) + 4]!,
  );
  return [...new Set(steps)].sort();
}

test('each difficulty uses all its directions, and Hebrew runs from the right', () => {
  expect(directionsOf(french(20), 'EASY')).toEqual([...'→↓'].sort());
  expect(directionsOf(french(20), 'MEDIUM')).toEqual([...'→↓↘↗'].sort());
  expect(directionsOf(french(20), 'HARD')).toHaveLength(8);
  expect(directionsOf(hebrew, 'MEDIUM')).toEqual([...'←↓↙↖'].sort());
});

test('a word inside another has a place of its own, and a palindrome has one place', () => {
  for (const seed of range(5).map(String)) {
    const content = contentOf(words('cat', 'caterpillar', 'level', 'at'), {}, seed);
    expect(['CAT', 'LEVEL', 'AT'].map((word) => timesIn(content, word))).toEqual([2, 2, 3]);
  }
});

test('a word that would be found twice is left out and named', () => {
  expect(reasonsOf(deal(words('stop', 'Stop!', 'pots', 'spot', '12'), wordSearch))).toEqual([
    ['an earlier card has the same word', 'c2'],
    ['the word is an earlier one backwards, and would be found twice', 'c3'],
    ['the word is too short for the grid', 'c5'],
  ]);
});

test('filler spells nothing rude, even from letters that hardly spell anything else', () => {
  for (const seed of range(10).map(String)) {
    const content = contentOf(words('class', 'sat', 'it', 'exit'), { difficulty: 'HARD' }, seed);
    expect(['ASS', 'TIT', 'SEX'].map((word) => timesIn(content, word))).toEqual([1, 0, 0]);
    expect(content.grid.flat()).not.toContain(null);
  }
});

test('with no language set, a dotless ı keeps i and I apart', () => {
  expect(contentOf(words('sır', 'sir')).words.map(({ cells }) => cells.join(''))).toEqual([
    'SIR',
    'SİR',
  ]);
});

test('any words of very few letters are all hidden once', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abé'), minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(word, { maxLength: 8 }), (list) => {
      const dealt = deal(words('aa', 'ab', ...list), wordSearch);
      const named = dealt.warnings.flatMap(({ cardIds }) => cardIds);
      expect(textsOf(dealt, 'key').length + named.length).toBe(list.length + 2);
    }),
    { numRuns: 15 },
  );
});

test('of more than a puzzle holds, the rest are named', () => {
  const deck = words(...range(62).map((n) => `word${n + 10}`));
  const [[reason, ...cards] = []] = reasonsOf(deal(deck, wordSearch));
  expect([reason, cards.length]).toEqual(['one puzzle holds 60 words', 2]);
});

test('the list shows the words with their pictures, or clues and no words', async () => {
  const onSheet = async (deck: Deck, options: object) =>
    wordsIn((await layOut(deal(deck, { wordSearch: options }))).document.page(1)).join('|');
  expect(await onSheet(listOf('🐶 = dog | 🐱 = cat'), {})).toMatch(/🐶\|\W*dog/);
  expect(await onSheet(french(3), {})).toMatch(/Words such as “le” are not.*le \|livre/);
  const clues = await onSheet(french(3), { clues: true });
  expect(clues).toMatch(/the book\W+le\s…\s\(5\)/);
  expect(clues).not.toContain('livre');
});

/** Writes in new rows under the grid. */
const write = (grid: Content['grid'], word: string) =>
  grid.push(...[[], [...word]].map((line) => grid[0]!.map((_, column) => line[column] ?? null)));

test.each<Spoiled<Content>>([
  ['hidden twice', ({ grid }) => write(grid, 'TAC')],
  ['nothing rude', ({ grid }) => write(grid, 'SSA')],
  ['own letters', ({ grid }) => write(grid, 'Z')],
  ['as many as asked', ({ words: listed }) => listed.pop()],
  ['where the key says', ({ words: [word] }) => ([word!.from, word!.to] = [word!.to, word!.from])],
  [
    'as the difficulty allows',
    ({ grid, words: [word] }) => {
      write(grid, 'TAC');
      const row = grid.length - 1;
      Object.assign(word!, { from: { row, column: 2 }, to: { row, column: 0 } });
    },
  ],
  [
    'a place of its own',
    ({ words: [cat, cats] }) => {
      const step = (end: 'row' | 'column') => Math.sign(cats!.to[end] - cats!.from[end]);
      const to = { row: cats!.to.row - step('row'), column: cats!.to.column - step('column') };
      Object.assign(cat!, { from: cats!.from, to });
    },
  ],
  ['that of its word', ({ words: [cat, cats] }) => (cat!.illustration = cats!.face)],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(words('cat', 'cats', 'toast'), wordSearch, spoil)).toThrow(rule);
});

test('a deck of sums says why it makes no word search', () => {
  expect(() => deal(starter('times-tables'), wordSearch)).toThrow('puzzle.tooFewWords');
});

test('the fronts stay in the grid if they fill a page, though most are too short', () => {
  const character = (n: number) => String.fromCodePoint(0x4e00 + n);
  const sideWith = (long: number) => {
    const fronts = range(60).map((n) => character(n) + (n < long ? character(n + 60) : ''));
    return deal(deckOf(fronts.map((front, n) => [front, `word${n}`])), {
      wordSearch: { wordCount: 5 },
    }).options;
  };
  expect([sideWith(20), sideWith(19)]).toMatchObject([{ side: 'FRONT' }, { side: 'BACK' }]);
});
