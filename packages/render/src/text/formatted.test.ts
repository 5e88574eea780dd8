import { TEXT_COLOURS, wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import {
  documentOfPages,
  drawLine,
  fitText,
  formulaProblemOf,
  place,
  unprintableCharacterOf,
} from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import sharp from 'sharp';
import { renderPdf } from '../pdf/render-pdf';
import { renderSvg } from '../svg/render-svg';
import { noPictures } from '../testing/flashcards';
import { marked, Raster, readPdf } from '../testing/read-pdf';
import { measurer } from './measurer';

const pen = { measurer, typeface: 'SANS' } as const;
const line = (html: string) => drawLine(wordsOfHtml(html), pen, 40);
const runsIn = (frame) => leavesOf(frame).filter(({ kind }) => kind === 'glyphs');
/** From left to right, wherever the runs part. */
const glyphsIn = (frame) =>
  runsIn(frame).flatMap((run) =>
    run.glyphs.map(({ id, x }) => [id, (run.x + x * run.size).toFixed(6)]),
  );

const MARGIN = 10;
const onPage = (frame) => ({
  width: frame.width + 2 * MARGIN,
  height: frame.height + 2 * MARGIN,
  items: [place(frame, { x: MARGIN, y: MARGIN })],
});
async function printed(frame) {
  const document = documentOfPages('', 1, () => onPage(frame));
  return (await readPdf(await renderPdf(document, noPictures)))[0];
}

beforeAll(measurer.loadFormulas);

test.each(['A<span class="red">V</span>A', 'T<u>o</u>', 'يكت<span class="red">ب</span>ون'])(
  'colour and underline move no glyph of %s',
  (html) => {
    expect(glyphsIn(line(html))).toEqual(glyphsIn(line(html.replace(/<.*?>/g, ''))));
  },
);

test('an Arabic letter stays joined when it alone is bold', () => {
  const ids = (html) => glyphsIn(line(html)).map(([id]) => id);
  const bold = runsIn(line('ك<b>ت</b>ب')).find(({ font }) => font.endsWith('Bold'));
  expect(ids('<b>كتب</b>')).toEqual(expect.arrayContaining(bold.glyphs.map(({ id }) => id)));
  expect(bold.glyphs.map(({ id }) => id)).not.toEqual(ids('<b>ت</b>'));
});

test.each([
  ['क<b>ि</b>ताब', 'कि'],
  ['नमस्<b>ते</b>', 'स्ते'],
  ['ಕನ್<b>ನ</b>ಡ', 'ನ್ನ'],
  ['<b>ل</b>ا', 'لا'],
])('a mark on part of a letter of %s takes the whole letter', (html, letter) => {
  const bold = runsIn(line(html)).filter(({ font }) => font.endsWith('Bold'));
  const idsOf = (runs) => runs.flatMap(({ glyphs }) => glyphs.map(({ id }) => id));
  expect(idsOf(bold)).toEqual(idsOf(runsIn(line(`<b>${letter}</b>`))));
});

test('no ligature hides a change of colour', () => {
  const [plain, red] = runsIn(line('f<span class="red">i</span>'));
  expect([plain.glyphs[0].text, red.glyphs[0].text, red.colour]).toEqual([
    'f',
    'i',
    TEXT_COLOURS.red,
  ]);
});

test.each([
  '10<sup>3</sup> and H<sub>2</sub>O',
  'e<sup>x<sub>1</sub></sup>',
  'parl<b>e</b>',
  '<ruby>山<rt>やま</rt></ruby>の<ruby>上<rt>うえ</rt></ruby>',
  'Solve <tex>\\frac{x}{11} = \\pi r</tex> now',
])('the text copied from %s is its plain reading', async (html) => {
  expect((await printed(line(html))).text).toBe(wordsOfHtml(html).text);
});

test('a power stays on the right of its number in Arabic', () => {
  const items = leavesOf(line('هو 10<sup>3</sup> متر'));
  const ten = runsIn({ items }).find(({ glyphs }) => glyphs[0].text === '1');
  expect(items.find(({ text }) => text === '³').x).toBeGreaterThan(ten.x);
});

test.each(['3', '1', '<i>7</i>'])('the dot of a recurring %s sits above it', async (digit) => {
  const inkOf = async (html) => (await (await printed(line(html))).pixels(10)).find(marked);
  const bare = await inkOf(digit);
  const page = await (await printed(line(digit.replace(/\d/, '$&\u0307')))).pixels(10);
  const whole = page.find(marked);
  const dot = page.find(marked, { ...whole, height: whole.height - bare.height - 0.2 });
  expect(Math.abs(dot.x + dot.width / 2 - bare.x - bare.width / 2)).toBeLessThan(0.3);
});

test.each([
  ['私', 'わたし'],
  ['日本語', 'にほんご'],
  ['窗', 'chuāng'],
])('the reading of %s is centred above it, and clear of the next', async (base, reading) => {
  const ruby = (colour) => `<span class="${colour}"><ruby>${base}<rt>${reading}</rt></ruby></span>`;
  const frame = line(ruby('red') + ruby('blue'));
  const page = await (await printed(frame)).pixels(10);
  const [red, blue] = [(r, _, b) => r > b + 100, (r, _, b) => b > r + 100];
  const split = MARGIN + frame.baseline - 0.88 * runsIn(frame)[0].size;
  const above = page.find(red, { x: 0, y: 0, width: 200, height: split });
  const below = page.find(red, { x: 0, y: split, width: 200, height: 50 });
  expect(Math.abs(above.x + above.width / 2 - below.x - below.width / 2)).toBeLessThan(0.6);
  expect(above.y + above.height).toBeLessThan(below.y - 0.5);
  expect(above.y).toBeGreaterThan(MARGIN);
  expect(above.x + above.width).toBeLessThan(page.find(blue).x);
});

test('characters under one reading stay on one line, however narrow the card', () => {
  const words = wordsOfHtml('<ruby>東京都庁舎<rt>とうきょうとちょうしゃ</rt></ruby>へ');
  const fitted = fitText(words, { width: 9, height: 50 }, pen, 30);
  expect(fitted).toMatchObject({ truncated: false, fontSize: 6 });
  expect(runsIn(fitted.draw())[0].glyphs).toHaveLength(5);
});

test('underlined spaces at the end are a gap to fill in', () => {
  expect(line('I am <u>        </u>').width).toBeGreaterThan(line('I am').width + 20);
});

test('any face stays inside its room, and looks the same in the preview and the PDF', async () => {
  const side = fc.integer({ min: 12, max: 60 });
  await fc.assert(
    fc.asyncProperty(anyWords, side, side, async (words, width, height) => {
      fc.pre(!unprintableCharacterOf({ ...words, hint: '' }, measurer));
      fc.pre(!formulaProblemOf(words, pen));
      const frame = fitText(words, { width, height }, pen, 30).draw();
      expect(frame.width).toBeLessThan(width + 1e-3);
      expect(frame.height).toBeLessThan(height + 1e-3);
      const pdf = await (await printed(frame)).pixels(5);
      const ink = pdf.find(marked);
      if (!ink) return;
      expect(ink.y).toBeGreaterThan(MARGIN - 0.5);
      expect(ink.y + ink.height).toBeLessThan(MARGIN + frame.height + 0.5);
      const svg = Buffer.from(await renderSvg(onPage(frame), noPictures));
      const pixels = await sharp(svg).resize(pdf.width, pdf.height).ensureAlpha().raw().toBuffer();
      const shown = new Raster(pixels, pdf.width, pdf.height, 5).find(marked);
      for (const edge of ['x', 'y', 'width', 'height'])
        expect(Math.abs(shown[edge] - ink[edge])).toBeLessThan(1);
    }),
    { numRuns: 25 },
  );
});
