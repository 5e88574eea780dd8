import { refusalOf } from '@deckwright/layout/testing';
import { drawLine, fitText, TYPEFACES, type Frame, type TextStyle } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readJsonAsset } from '../assets';
import { SAMPLES } from '../testing/samples';
import { measurer } from './measurer';
import { english } from '../testing/english';

const pen = { measurer, typeface: 'SANS' } as const;
const itemsOf = (text: string, style: Partial<TextStyle> = {}) =>
  drawLine(text, { ...pen, ...style }, 32).items;
const runsOf = (text: string, style: Partial<TextStyle> = {}) =>
  itemsOf(text, style).filter((item) => item.kind === 'glyphs');
const idsOf = (text: string) => runsOf(text).flatMap((run) => run.glyphs.map((glyph) => glyph.id));

/** The characters in the order in which they stand on paper, from the left. */
function seen(frame: Frame): string {
  return leavesOf(frame)
    .map((item) =>
      'glyphs' in item ? item.glyphs.map((g) => g.text).join('') : 'text' in item ? item.text : '',
    )
    .join('');
}

function wordsOf(text: string): string[] {
  const { wordEnds } = measurer.shape(text, pen);
  return wordEnds.map((end, index) => text.slice(wordEnds[index - 1] ?? 0, end).trim());
}

test.each(SAMPLES)(
  '%s has a real glyph for all of %s, in every typeface and weight',
  (language, text) => {
    expect(measurer.findUnprintable(text)).toBeUndefined();
    for (const typeface of TYPEFACES) {
      for (const bold of [false, true]) {
        const glyphs = runsOf(text, { language, typeface, bold }).flatMap((run) => run.glyphs);
        expect(glyphs.length).toBeGreaterThan(0);
        expect(glyphs.map((glyph) => glyph.id)).not.toContain(0);
      }
    }
  },
);

test('Arabic is joined, starts on the right, and keeps its numbers the right way round', () => {
  expect(seen(drawLine('عندي 12 قلم', pen, 32))).toBe('ملق 12 يدنع');
  expect(idsOf('عع')).not.toContain(idsOf('ع')[0]);
});

test('mixed directions nest, and an emoji does not turn a line round', () => {
  expect(seen(drawLine('אב (one two) גד!', pen, 32))).toBe('!דג )one two( בא');
  expect(seen(drawLine('🐈 אב גד', pen, 32))).toBe('דג בא 🐈');
  expect(runsOf('א(')[0]?.glyphs[0]?.id).toBe(runsOf(')')[0]?.glyphs[0]?.id);
});

test('a wrapped right-to-left text starts on its first line, and is cut on the left', () => {
  const fit = (height: number) => fitText({ text: 'אבג דהו זחט' }, { width: 6, height }, pen, 8);
  expect(seen(fit(20).draw())).toBe('גבאוהדטחז');
  expect(seen(fit(3).draw())).toMatch(/^….*בא$/);
});

test('the Devanagari short i stands before its consonant', () => {
  expect(idsOf('कि')).toEqual([expect.any(Number), ...idsOf('क')]);
});

test.each([
  ['直', 'ja', 'JP'],
  ['直', 'zh', 'SC'],
  ['直', 'zh-TW', 'TC'],
  ['直', 'zh-Hans-HK', 'SC'],
  ['直', 'ko-KR', 'KR'],
  ['直す', null, 'JP'],
])('%s in the language %s takes the %s forms', (text, language, forms) => {
  expect(runsOf(text, { language }).map((run) => run.font)).toEqual([`NotoSans${forms}-Regular`]);
});

test('the typeface is used where it can be, and a word keeps to one font', () => {
  const fonts = (text: string) => runsOf(text, { typeface: 'ANDIKA' }).map((run) => run.font);
  expect(fonts('a gâteau')).toEqual(['Andika-Regular']);
  expect(fonts('θάλασσα')).toEqual(['NotoSans-Regular']);
});

test.each([
  ['I 🐈 ❤️ 🇫🇷 👩🏽‍🏫 you', ['1f408', '2764', '1f1eb-1f1f7', '1f469-1f3fd-200d-1f3eb']],
  ['1️⃣ ©️ ❤', ['0031-20e3', '00a9', '2764']],
  ['1 # © ™ ↔ ❤︎', []],
  ['🐈‍🐕', ['1f408', '1f415']],
])('the emoji in %s are %j', (text, names) => {
  expect(itemsOf(text).flatMap((item) => (item.kind === 'emoji' ? item.name : []))).toEqual(names);
});

test.each([
  ["Qu'est-ce que le week-end ?", ["Qu'est-ce", 'que', 'le', 'week-end ?']],
  ['Il dit : « oui » ; bon !', ['Il', 'dit :', '« oui » ;', 'bon !']],
  ['Er sagt »ja« dazu', ['Er', 'sagt', '»ja«', 'dazu']],
  ['10\u00a0km Schul\u00adhof', ['10\u00a0km', 'Schul\u00adhof']],
  ['ฉันชอบแมว', ['ฉัน', 'ชอบ', 'แมว']],
  ['학교에 갑니다', ['학교에', '갑니다']],
  ['「猫」と犬。', ['「猫」', 'と', '犬。']],
  ['👩🏽‍🏫🇫🇷🐈', ['👩🏽‍🏫', '🇫🇷', '🐈']],
])('%s wraps as %j', (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test('every emoji passes the quick check and is drawn as one picture', () => {
  for (const name of readJsonAsset<string[]>('emoji/names.json')) {
    const emoji = String.fromCodePoint(...name.split('-').map((code) => parseInt(code, 16)));
    const text = emoji.length === 1 ? `${emoji}\ufe0f` : emoji;
    expect([measurer.findUnprintable(text), itemsOf(text)]).toMatchObject([undefined, [{ name }]]);
  }
});

test('accents typed apart print as they do when typed whole', () => {
  expect(itemsOf('Tiếng'.normalize('NFD'))).toEqual(itemsOf('Tiếng'));
});

test.each(['ᠮ', '\uE000', '\u0007', '\ud83d'])(
  '%j is refused and never printed as a box',
  (character) => {
    expect(measurer.findUnprintable(`a 🐈\t図\n${character}b`)).toBe(character);
    expect(refusalOf(() => measurer.shape(`a ${character}b`, pen), english).message).toMatch(
      /No font here has .*U\+/,
    );
  },
);

test('whatever passes the quick check is drawn whole, with no missing glyph', () => {
  const known = fc.constantFrom(
    ...SAMPLES.flatMap(([, text]) => [...text]),
    ...'\u200b\u200e\u202e\u2067\ufe0e\u00ad\u20e3',
  );
  const unit = fc.oneof(
    { arbitrary: known, weight: 5 },
    fc.integer({ min: 0, max: 0x33ff }).map(String.fromCodePoint),
  );
  const sorted = (text: string) => [...text.normalize('NFD').replace(/\s/g, '')].sort();
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 12 }),
      fc.constantFrom(...TYPEFACES),
      (text, typeface) => {
        fc.pre(measurer.findUnprintable(text) === undefined);
        const frame = fitText(
          { text },
          { width: 30, height: 500 },
          { measurer, typeface },
          32,
        ).draw();
        expect(sorted(seen(frame))).toEqual(sorted(text.replaceAll('\x85', '')));
        const glyphs = leavesOf(frame).flatMap((item) => ('glyphs' in item ? item.glyphs : []));
        expect(glyphs.map((glyph) => glyph.id)).not.toContain(0);
      },
    ),
    { numRuns: 500 },
  );
});
