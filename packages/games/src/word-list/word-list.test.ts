import { wordsOfHtml } from '@deckwright/deck';
import { MM_PER_PX } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import { range } from '../lists';
import { deal, swap, textsOf, verifyAfter, type Spoiled } from '../testing/deals';
import { deckOf, pairs } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';
import { french } from '../worksheet/testing/lists';
import type { Content } from './content';

const wordList = { wordList: {} };

test('every card with anything on it has a line, whatever it shares', () => {
  const dealt = deal(deckOf([['tu', 'you'], ['vous', 'you'], ['moi'], ['']]), {
    wordList: { firstSide: 'BACK' },
  });
  expect(textsOf(dealt)).toEqual([
    ['you', 'tu'],
    ['you', 'vous'],
    [null, 'moi'],
  ]);
  expect(dealt.warnings).toMatchObject([{ code: 'CARDS_LEFT_OUT', cardIds: ['c4'] }]);
});

test.each(['A4', 'LETTER'])('40 short pairs fit one page of %s, with hints', async (paper) => {
  const cards = range(40).map(
    (n) => [{ text: `l’élève ${n}`, hint: 'n. f.' }, 'the pupil'] as const,
  );
  const deck = { ...french(0), cards: deckOf(cards.map((card) => [...card])).cards };
  const { document, warnings } = await layOut(deal(deck, wordList), { paper });
  expect([document.pageCount, warnings()]).toEqual([1, []]);
  expect(wordsIn(document.page(1))).toEqual(expect.arrayContaining(['Français', 'n. f.']));
});

test('a reading is not made too small to read so that a list fits one page', async () => {
  const word = wordsOfHtml('<ruby>爱<rt>ài</rt></ruby>');
  const { document } = await layOut(deal(deckOf(range(30).map(() => [word, 'love'])), wordList));
  const reading = leavesOf(document.page(1)).find((item) => item.kind === 'outlines');
  expect(reading!.size / MM_PER_PX).toBeCloseTo(9);
});

test('Japanese is named in its own forms of the characters', async () => {
  const deck = { ...deckOf([['ねこ', 'cat']]), frontLanguage: 'ja', backLanguage: 'en' };
  const { document } = await layOut(deal(deck, wordList));
  const fonts = leavesOf(document.page(1)).flatMap((item) =>
    item.kind === 'glyphs' ? item.font : [],
  );
  expect(fonts.filter((font) => /JP|SC/.test(font))).toEqual([
    expect.stringContaining('JP'),
    expect.stringContaining('JP'),
  ]);
});

test('a picture prints beside its word', async () => {
  const picture = { id: 'cat', width: 400, height: 300 };
  const { document } = await layOut(deal(deckOf([[{ text: 'chat', picture }, 'cat']]), wordList));
  expect(leavesOf(document.page(1))).toContainEqual(expect.objectContaining({ id: 'cat' }));
});

test.each<Spoiled<Content>>([
  ['one line', ({ lines }) => lines.pop()],
  ['two sides of its card', ({ lines }) => swap(lines[0]!, 1, lines[1]!, 1)],
  ['two sides of its card', ({ lines }) => lines[0]!.reverse()],
  ['two sides of its card', ({ lines }) => (lines[0]![1] = null)],
  ['from the deck', (_, faces) => (faces[0]!.hint = 'extra')],
])('the verifier catches a deal that breaks “%s”', (rule, spoil) => {
  expect(verifyAfter(pairs(3), wordList, spoil)).toThrow(rule);
});
