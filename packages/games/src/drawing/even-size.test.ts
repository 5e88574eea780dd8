import { MM_PER_PX } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import { range } from '../lists';
import { deal } from '../testing/deals';
import { words } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';

async function filled(list: string[], cardSize = 'EIGHTH_PAGE') {
  const dealt = deal(words(...list), { flashcards: {} });
  const { document } = await layOut(dealt, { cardSize, fillCard: true });
  const fronts = range(list.length).map((index) => document.card(index).front);
  const sizes = fronts.map((front) =>
    Math.round(leavesOf(front).find((item) => item.kind === 'glyphs')!.size / MM_PER_PX),
  );
  return { fronts, sizes };
}

const nouns = ['le chat', 'la mer', 'le fromage', 'la fenêtre', 'le lait'];

test('words grow to one size, and keep their articles beside them', async () => {
  const { fronts, sizes } = await filled(nouns);
  expect(new Set(sizes).size).toBe(1);
  expect(sizes[0]).toBeGreaterThan(50);
  expect(fronts.map(wordsIn)).toEqual(nouns.map((noun) => [noun]));
});

test('one long text shrinks alone', async () => {
  const { sizes } = await filled([...nouns, 'a long story '.repeat(12)]);
  expect(sizes.slice(0, -1)).toEqual((await filled(nouns)).sizes);
  expect(sizes.at(-1)).toBeLessThan(sizes[0]! / 2);
});

test('a letter fills a wall card', async () => {
  expect((await filled(['s', 'a', 't'], 'PAGE')).sizes[0]).toBeGreaterThan(500);
});

test.each([
  ['cat 🐈', ['🐈', 'cat']],
  ['🇫🇷 la France', ['🇫🇷', 'la France']],
  ['I ❤️ music', ['I', '❤️', 'music']],
  ['3 🍎', ['3', '🍎']],
])('“%s” prints as %j: an emoji with a word goes above it', async (text, printed) => {
  const { fronts } = await filled([text]);
  expect(wordsIn(fronts[0]!).map((word) => word.trim())).toEqual(printed);
});

test('a text that has to be small does not take the others with it', async () => {
  const told = (times: number) => 'a long story '.repeat(times);
  const { sizes } = await filled([told(8), told(9), told(10), told(40)]);
  expect(sizes[0]).toBeGreaterThanOrEqual(16);
  expect(sizes[3]).toBeLessThan(16);
});
