import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import { range } from './lists';
import { deal, rejectionOf } from './testing/deals';
import { deckOf, pairs } from './testing/decks';
import { layOut, wordsIn } from './testing/printing';
import { english } from './testing/wording';

const flashcards = { flashcards: {} };

test('every card that is cut, small or blurred is named once', async () => {
  const deck = deckOf([
    ['fine', 'bien'],
    ['word '.repeat(400), 'mot '.repeat(400)],
    ['Geschwindigkeitsbegrenzung', 'limit'],
    [{ picture: { id: 'p', width: 90, height: 90 } }, 'icon'],
  ]);
  const warnings = (
    await layOut(deal(deck, flashcards, { sets: 3 }), { cardSize: 'MINI' })
  ).warnings();
  expect(warnings.map(({ code, cardIds }) => [code, cardIds])).toEqual([
    ['TEXT_TRUNCATED', ['c2']],
    ['TEXT_SMALL', ['c3']],
    ['PICTURE_LOW_RESOLUTION', ['c4']],
  ]);
  expect(english(warnings[1]!.message)).toContain('row 3 (“Geschwindigkeitsbegrenzung”)');
});

test('the bigger card on offer is bigger in landscape too, and fits the paper', async () => {
  const dealt = deal(deckOf([['word '.repeat(400), 'x']]), flashcards);
  const print = { cardSize: 'SMALL', landscape: true };
  const [fix] = (await layOut(dealt, print)).warnings()[0]!.fixes!;
  const mended = await layOut(dealt, { ...print, ...(fix!.input.print as object) });
  expect(mended.document.shape).toEqual({ width: 100, height: 75 });
  const tall = await layOut(dealt, { cardWidth: 30, cardHeight: 200 });
  expect(tall.warnings()[0]!.fixes).toEqual([]);
});

test('a character that no font has is refused, naming it and its card', async () => {
  expect(
    await rejectionOf(
      layOut(
        deal(
          deckOf([
            ['a', 'b'],
            ['c', { hint: 'x𓀀' }],
          ]),
          flashcards,
        ),
      ),
    ),
  ).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringMatching(/U\+13000.* in row 2/),
    details: { cardIds: ['c2'] },
  });
});

test('such a character in a title or a seed is only left off the key', async () => {
  const dealt = deal(
    { ...pairs(9), title: 'Egypt𓀀' },
    { bingo: { kind: 'WORDS' } },
    { seed: 'x𓀀' },
  );
  expect(wordsIn((await layOut(dealt)).key()!.page(1))).toEqual(
    expect.arrayContaining(['Egypt', 'Code x']),
  );
});

test('too many pages are refused', async () => {
  const dealt = deal(pairs(600), flashcards, { sets: 40 });
  await expect(layOut(dealt)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

test('each of 40 sets has its own mark, in black and white alone', async () => {
  const { document } = await layOut(deal(deckOf([['a'], ['b', 'c']]), flashcards, { sets: 40 }));
  const marks = range(40).map((set) => document.card(2 * set).back!);
  expect(marks.flatMap(wordsIn)).toEqual(range(40, 1).map(String));
  expect(new Set(JSON.stringify(marks).match(/#\w{6}/g))).toEqual(new Set(['#000000', '#ffffff']));
});

test('an emoji alone is as large as a picture, and among words as large as they are', async () => {
  const { document } = await layOut(deal(deckOf([['🐈', 'a 🐈 sits']]), flashcards));
  const { front, back } = document.card(0);
  const [alone, inLine] = [front, back!].map(
    (side) => leavesOf(side).find((item) => item.kind === 'emoji')!.size,
  );
  expect(alone! / inLine!).toBeCloseTo(5);
});

test('a key holds every line whole, however long, over as many pages as it takes', async () => {
  const deck = deckOf(range(40).map((n) => [`${'question '.repeat(5 * n)}q${n}`, `a${n}`]));
  const key = (await layOut(deal(deck, { memory: {} }))).key()!;
  const printed = range(key.pageCount, 1)
    .flatMap((page) => wordsIn(key.page(page)))
    .join(' ');
  expect(key.pageCount).toBeGreaterThan(1);
  expect(printed.match(/\b[qa]\d+/g)).toEqual(range(40).flatMap((n) => [`q${n}`, `a${n}`]));
});

test('small text that was asked for is no fault, unless it had to shrink further', async () => {
  const deck = deckOf([
    ['short', 'word '.repeat(150)],
    ['chat', 'cat'],
  ]);
  const named = async (cardSize: string) =>
    (await layOut(deal(deck, flashcards), { fontSize: 10, cardSize }))
      .warnings()
      .flatMap(({ cardIds }) => cardIds);
  expect(await named('STANDARD')).toEqual([]);
  expect(await named('MINI')).toEqual(['c1']);
});

test.each(['WORDS', 'BALL_75', 'BALL_90'])(
  'the font size changes the cells of %s bingo',
  async (kind) => {
    const dealt = deal(pairs(9), { bingo: { kind, cardCount: 1 } });
    const cardAt = async (fontSize: number) =>
      JSON.stringify((await layOut(dealt, { fontSize })).document.card(0));
    expect(new Set(await Promise.all([24, 28, 32, 40].map(cardAt))).size).toBe(4);
  },
);

test('cuts that a printer cannot reach are announced, with a way out', async () => {
  const dealt = deal(pairs(4), flashcards);
  const [warning] = (await layOut(dealt, { cardSize: 'SQUARE_L' })).warnings();
  expect(warning!.code).toBe('NEAR_PAPER_EDGE');
  expect(english(warning!.message)).toContain('2.5 mm');
  const mended = await layOut(dealt, { cardSize: 'SQUARE_L', ...warning!.fixes![0]!.input.print });
  expect([mended.warnings(), mended.document.sheetCount]).toEqual([[], 1]);
});

test.each(['LONG_EDGE', 'MANUAL', 'FOLD'])(
  'chosen sheets keep their cards and their numbers: %s',
  async (duplex) => {
    const dealt = deal(pairs(13), flashcards);
    const pagesOf = async (print: object) => {
      const { document } = await layOut(dealt, { duplex, ...print });
      // What the margin says of page numbers is about the file in hand.
      return range(document.pageCount, 1).map((n) =>
        wordsIn(document.page(n))
          .filter((words) => !words.startsWith('Print page'))
          .join(' '),
      );
    };
    const all = await pagesOf({});
    expect(await pagesOf({ sheets: [4, 2, 4] })).toEqual(
      all.filter((page) => /Sheet [24] of/.test(page)),
    );
    expect((await rejectionOf(pagesOf({ sheets: [9] }))).message).toMatch(/sheets from 1 to/);
  },
);
