import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fitFace } from '../cards/fit-face';
import { type Frame } from '../frame';
import { MM_PER_PX } from '../lengths';
import { evenMeasurer, leavesOf } from '../testing';
import { drawLine } from './draw-line';
import { fitText } from './fit-text';

const pen = { measurer: evenMeasurer, typeface: 'SANS' } as const;
const px = (width: number, height: number) => ({
  width: width * MM_PER_PX + 1e-9,
  height: height * MM_PER_PX,
});
const runsOf = (frame: Frame) => leavesOf(frame).filter((item) => item.kind === 'glyphs');
const linesOf = (frame: Frame) =>
  runsOf(frame).map((run) => run.glyphs.map((g) => g.text).join(''));

test('text wraps between words and keeps typed line breaks', () => {
  const fitted = fitText({ text: ' one two three\r\n\nfour ' }, px(128, 500), pen, 32);
  expect(fitted.fontSize).toBe(32);
  expect(linesOf(fitted.draw())).toEqual(['one two', 'three', '', 'four']);
});

test('a wide word shrinks, and breaks only at the floor', () => {
  const fit = (width: number) => fitText({ text: 'abcdefghij' }, px(width, 500), pen, 32);
  expect([fit(100).fontSize, linesOf(fit(100).draw())]).toEqual([20, ['abcdefghij']]);
  expect([fit(40).fontSize, linesOf(fit(40).draw())]).toEqual([8, ['abcdefghij']]);
  expect([fit(28).truncated, linesOf(fit(28).draw())]).toEqual([false, ['abcdefg', 'hij']]);
});

test('what does not fit at the floor ends in an ellipsis', () => {
  const fitted = fitText({ text: 'one two three four five six' }, px(40, 20), pen, 32);
  expect(fitted).toMatchObject({ fontSize: 8, truncated: true });
  expect(linesOf(fitted.draw())).toEqual(['one two', 'three fou…']);
});

test('a hint is smaller, lies below, counts towards the height, and shares the floor', () => {
  const sizes = (height: number) =>
    runsOf(fitText({ text: 'Hund', hint: 'der' }, px(500, height), pen, 40).draw()).map((run) =>
      Math.round(run.size / MM_PER_PX),
    );
  expect(sizes(500)).toEqual([40, 22]);
  expect(sizes(38)).toEqual([20, 11]);
  expect(sizes(22)).toEqual([10, 8]);
});

test('a face may be 85% as tall as its card, and no taller', () => {
  const face = { text: 'a\nb\nc\nd\ne', hint: '', picture: null };
  const lines = 5 * 1.2 * 32 * MM_PER_PX;
  const sizeOn = (height: number) => fitFace(face, { width: 70, height }, pen, 32).fontSize;
  expect(sizeOn(lines / 0.85)).toBe(32);
  expect(sizeOn(lines / 0.851)).toBe(31);
});

test('a picture keeps its shape, leaves room for its caption, and reports its resolution', () => {
  const picture = { id: 'p', width: 100, height: 400 };
  const fit = (text: string) =>
    fitFace({ text, hint: '', picture }, { width: 70, height: 95 }, pen, 32);
  const shown = (text: string) =>
    leavesOf(fit(text).draw()).find((item) => item.kind === 'picture')!;
  expect(shown('')).toMatchObject({ width: 89 / 4, height: 89 });
  expect(fit('')).toMatchObject({ fontSize: null, pictureDpi: expect.closeTo(114.2, 1) });
  expect(shown('cat').height).toBeLessThan(89 - 1.2 * 32 * MM_PER_PX);
  expect(shown('cat').height / shown('cat').width).toBeCloseTo(4);
});

test('one line is cut to its width', () => {
  expect(linesOf(drawLine('a long\ntitle', pen, 10))).toEqual(['a long title']);
  expect(linesOf(drawLine('a long title', pen, 10, px(40, 0).width))).toEqual(['a long…']);
});

test('any text stays in its room, at the largest size that does, and loses nothing unannounced', () => {
  const texts = fc.array(fc.stringMatching(/^[a-z]{1,25}$/), { minLength: 1, maxLength: 40 });
  const length = fc.integer({ min: 12, max: 120 });
  fc.assert(
    fc.property(
      texts,
      length,
      length,
      fc.integer({ min: 8, max: 80 }),
      (words, width, height, start) => {
        const fit = (size: number) =>
          fitText({ text: words.join(' ') }, { width, height }, pen, size);
        const fitted = fit(start);
        expect(fitted.width).toBeLessThanOrEqual(width);
        expect(fitted.height).toBeLessThanOrEqual(height + 1e-6);
        if (fitted.fontSize < start)
          expect(fit(fitted.fontSize + 1).fontSize).toBe(fitted.fontSize);
        const lines = linesOf(fitted.draw());
        if (fitted.fontSize > 8) expect(lines.join(' ')).toBe(words.join(' '));
        else if (fitted.truncated) expect(lines.at(-1)).toMatch(/…$/);
        else expect(lines.join('').replaceAll(' ', '')).toBe(words.join(''));
      },
    ),
  );
});

test.each([
  ['(2x + 3)/(x − 1) = 3', 16, ['(2x + 3)/(x − 1)', '= 3']],
  ['so 3.2 × 10⁻⁴', 25, ['so', '3.2 × 10⁻⁴']],
  ['1 000 000 000', 19, ['1 000 000 000']],
  ['a (very much longer remark)', 32, ['a (very', 'much', 'longer', 'remark)']],
  ['la fenêtre', 25, ['la fenêtre']],
  ['les grands jardins', 25, ['les grands', 'jardins']],
])('%s shrinks before it breaks in a bad place', (text, fontSize, lines) => {
  const fitted = fitText({ text }, px(128, 500), pen, 32);
  expect([fitted.fontSize, linesOf(fitted.draw())]).toEqual([fontSize, lines]);
});

test('brackets break, and an article stands alone, sooner than text gets small', () => {
  const fit = (text: string) => fitText({ text }, px(60, 500), pen, 24);
  expect(linesOf(fit('(one and two)').draw())).toEqual(['(one', 'and', 'two)']);
  expect([fit('eine Kuh').fontSize, linesOf(fit('eine Kuh').draw())]).toEqual([
    24,
    ['eine', 'Kuh'],
  ]);
});

test('lines can start at one edge, and the first baseline is known', () => {
  const fitted = fitText({ text: 'a\nlonger' }, px(500, 500), pen, 20, 'start');
  expect(runsOf(fitted.draw()).map(({ x }) => x)).toEqual([0, 0]);
  expect(fitted.baseline).toBe(runsOf(fitted.draw())[0].y);
});

test('a fit is not recalled for the same text with other formatting', () => {
  const keys = new Set();
  const recall = (key, measure) => (keys.add(key), measure());
  for (const html of [undefined, '<b>a</b>', '<i>a</i>'])
    fitText({ text: 'a', html }, px(50, 50), { ...pen, recall }, 20);
  expect(keys.size).toBe(3);
});
