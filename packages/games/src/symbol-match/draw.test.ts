import { type Frame, type NestedFrame } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { renderPdf } from '@deckwright/render';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { grouped, range } from '../lists';
import { deal } from '../testing/deals';
import { awkward, pictureDeck, starter, words } from '../testing/decks';
import { clearancesOn, inkOnRoundCards } from '../testing/ink';
import { albumOf, arrowsOnWhite, noPictures, oblongs, svgOf } from '../testing/pictures';
import { layOut, wordsIn } from '../testing/printing';
import { needsUnderline } from './words';
import { english } from '../testing/wording';

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const symbolsOn = (card: Frame) => card.items.slice(0, -1) as NestedFrame[];
const scaleOf = ({ matrix: [a, b] }: NestedFrame) => Math.hypot(a, b);
const pointsOf = (symbol: NestedFrame) =>
  leavesOf(symbol.frame).flatMap((item) =>
    item.kind === 'glyphs' ? (item.size * scaleOf(symbol) * 72) / 25.4 : [],
  );

const animals = deal(starter('animals'), { symbolMatch: {} });

describe('57 animals', () => {
  const laidOut = layOut(animals);

  test('cover 45% of the cards, leave the edge clear, and stay under 1 MB', async () => {
    const { document } = await laidOut;
    const pdf = await renderPdf(document, noPictures);
    const cards = await inkOnRoundCards(pdf, document, 5);
    expect([cards.length, document.cardsPerSheet]).toEqual([57, 6]);
    expect(mean(cards.map((card) => card.covered))).toBeGreaterThan(0.47);
    expect(Math.min(...cards.map((card) => card.covered))).toBeGreaterThan(0.38);
    expect(Math.min(...cards.map((card) => card.edge))).toBeGreaterThan(3);
    expect(pdf.length).toBeLessThan(1e6);
  });

  test('vary in size and angle, and none is always the small one', async () => {
    const { document } = await laidOut;
    const cards = range(57).map((index) => symbolsOn(document.card(index).front));
    const ratios = cards.map(
      (card) => Math.max(...card.map(scaleOf)) / Math.min(...card.map(scaleOf)),
    );
    expect(mean(ratios)).toBeCloseTo(2.1, 0);
    for (const same of grouped(cards.flat(), (symbol) => wordsIn(symbol.frame)).values()) {
      expect(Math.max(...same.map(scaleOf)) / Math.min(...same.map(scaleOf))).toBeGreaterThan(1.3);
    }
    const quadrants = grouped(cards.flat(), ({ matrix: [a, b] }) => [`${a > 0} ${b > 0}`]);
    expect([...quadrants.values()].filter((turned) => turned.length > 80)).toHaveLength(4);
  });

  test('a page drawn alone, as the preview does, is the page of the whole PDF', async () => {
    expect((await layOut(animals)).document.page(7)).toEqual((await laidOut).document.page(7));
  });
});

describe('in the printed pixels, symbols stay 1 mm apart and 3 mm from the cut', () => {
  const PER_MM = 8;

  test.each([
    ['emoji', starter('animals'), {}, {}],
    ['words in many scripts', awkward, {}, {}],
    ['formulas', starter('chemistry'), {}, {}],
    [
      'words and emoji on a square card',
      starter('easy-words'),
      { side: 'MIXED', shape: 'SQUARE' },
      {},
    ],
    ['long words on a tiny card', awkward, { shape: 'SQUARE' }, { cardWidth: 30, cardHeight: 60 }],
    ['pictures of 3:4, 4:1 and 1:4', () => oblongs(57), {}, {}],
    ['clip art on white', () => arrowsOnWhite(21), {}, {}],
  ])('%s', async (_, given, options, print) => {
    const album = typeof given === 'function' ? await given() : undefined;
    const deck = typeof given === 'function' ? pictureDeck(album!.pictures) : given;
    const dealt = deal(deck, { symbolMatch: { ...options, cardCount: 3 } }, { sets: 2 });
    const { document } = await layOut(dealt, print, album?.source);
    const source = album?.source ?? noPictures;
    for (const index of range(3)) {
      const { gap, edge, hidden } = await clearancesOn(document.card(index).front, source, PER_MM);
      // A pixel that is only partly inked counts as ink.
      expect(gap).toBeGreaterThan(1 - 1 / PER_MM);
      expect(edge).toBeGreaterThan(3 - 1 / PER_MM);
      expect(hidden).toBe(0);
    }
    if (!document.shape.outline) return;
    const cards = await inkOnRoundCards(await renderPdf(document, source), document, PER_MM);
    expect(Math.min(...cards.map((card) => card.edge))).toBeGreaterThan(3 - 1 / PER_MM);
  });
});

test('words cover a quarter of their cards', async () => {
  const { document } = await layOut(
    deal(starter('easy-words'), { symbolMatch: { cardCount: 12 } }),
  );
  const cards = await inkOnRoundCards(await renderPdf(document, noPictures), document, 5);
  expect(mean(cards.map((card) => card.covered))).toBeGreaterThan(0.24);
});

test.each([
  ['fractions', /^\\\(\\frac/],
  ['kanji', /^$/],
])('the symbols of %s are drawn with their formatting', async (key, copied) => {
  const { document } = await layOut(deal(starter(key), { symbolMatch: { cardCount: 2 } }));
  for (const { frame } of symbolsOn(document.card(0).front)) {
    const drawn = leavesOf(frame).find((item) => item.kind === 'outlines');
    expect(drawn!.text).toMatch(copied);
    expect(leavesOf(frame).map((item) => item.kind)).not.toContain('shape');
  }
});

test('clip art on white is packed by its outline, and not by its box', async () => {
  const { pictures, source } = await arrowsOnWhite(21);
  const { document } = await layOut(deal(pictureDeck(pictures), { symbolMatch: {} }), {}, source);
  const boxes = symbolsOn(document.card(0).front).map(
    (symbol) => (symbol.frame.width * scaleOf(symbol)) ** 2,
  );
  expect(boxes.reduce((sum, area) => sum + area)).toBeGreaterThan(Math.PI * 39.5 ** 2);
});

test('blank, hair-thin, scattered and tiny pictures keep their shapes, and the tiny is named', async () => {
  const dots = range(40).map(
    (n) => `<circle cx="${(n * 97) % 400}" cy="${(n * 61) % 400}" r="4"/>`,
  );
  const solid = '<rect width="100%" height="100%" fill="red"/>';
  const { pictures, source } = await albumOf('odd', [
    svgOf(400, 400, ''),
    svgOf(400, 400, '<rect width="100%" height="100%" fill="white"/>'),
    svgOf(1500, 1, solid),
    svgOf(2, 1400, solid),
    svgOf(400, 400, dots.join('')),
    svgOf(400, 400, '<circle cx="200" cy="200" r="190" fill="none" stroke="blue"/>'),
    svgOf(1, 1, solid),
  ]);
  const printable = await layOut(deal(pictureDeck(pictures), { symbolMatch: {} }), {}, source);
  for (const symbol of range(7).flatMap((index) =>
    symbolsOn(printable.document.card(index).front),
  )) {
    const [drawn] = leavesOf(symbol.frame).filter((item) => item.kind === 'picture');
    const { width, height } = pictures.find(({ id }) => id === drawn!.id)!;
    expect(drawn!.width / drawn!.height / (width / height)).toBeCloseTo(1);
  }
  expect(printable.warnings()).toMatchObject([{ code: 'PICTURE_LOW_RESOLUTION', cardIds: ['c7'] }]);
});

test('whatever the words and the card, exactly those that print below 10 pt are named', async () => {
  const phrase = fc.array(fc.stringMatching(/^[a-z]{1,24}$/, { size: 'medium' }), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(phrase, { minLength: 13, maxLength: 13 }),
      fc.integer({ min: 20, max: 100 }),
      async (phrases, side) => {
        const deck = words(...phrases.map((parts, n) => `${n + 1} ${parts.join(' ')}`));
        const dealt = deal(deck, { symbolMatch: { cardCount: 4 } });
        const printable = await layOut(dealt, { cardWidth: side, cardHeight: side });
        const named = printable.warnings().flatMap((warning) => warning.cardIds);
        const small = range(4)
          .flatMap((index) => symbolsOn(printable.document.card(index).front))
          .filter((symbol) => pointsOf(symbol)[0]! < 9.9999)
          .map((symbol) => `c${parseInt(wordsIn(symbol.frame)[0]!)}`);
        expect(new Set(named)).toEqual(new Set(small));
      },
    ),
    { numRuns: 8 },
  );
});

test('small words suggest a bigger card, on which they are legible', async () => {
  const dealt = deal(awkward, { symbolMatch: {} });
  const [warning] = (await layOut(dealt, { cardSize: 'SQUARE_S' })).warnings();
  expect(warning!.code).toBe('TEXT_SMALL');
  expect(english(warning!.message)).toContain('10 pt');
  expect((await layOut(dealt, warning!.fixes![0]!.input.print as object)).warnings()).toEqual([]);
});

test('a long phrase wraps between words, and a six is underlined', async () => {
  const { document } = await layOut(deal(awkward, { symbolMatch: {} }));
  const frames = range(13)
    .flatMap((index) => symbolsOn(document.card(index).front))
    .map(({ frame }) => frame);
  const startingWith = (text: string) =>
    frames.find((frame) => wordsIn(frame)[0]!.startsWith(text))!;
  expect(wordsIn(startingWith('Qu')).length).toBeGreaterThan(1);
  expect(wordsIn(startingWith('Qu')).join(' ')).toBe(awkward.cards[1]!.front.text);
  expect(leavesOf(startingWith('6')).map((item) => item.kind)).toEqual(['glyphs', 'shape']);
});

test('what reads as something else when turned is underlined', () => {
  const pack = new Set([
    '6',
    '98',
    '3 × 6',
    'b',
    'mom',
    'wow',
    'pod',
    'sun',
    '3⁄4',
    '8⁄9',
    'cat',
    '6 cats',
    '6️⃣',
  ]);
  expect([...pack].filter((text) => needsUnderline(text, pack))).toEqual([
    '6',
    '98',
    '3 × 6',
    'b',
    'mom',
    'wow',
    '8⁄9',
  ]);
});
