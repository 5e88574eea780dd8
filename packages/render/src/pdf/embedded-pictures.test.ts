import { expect, test } from '@jest/globals';
import { flashcards } from '../testing/flashcards';
import { blue, halves, noise, red, uploaded } from '../testing/pictures';
import { black, readPdf } from '../testing/read-pdf';
import { renderPdf } from './render-pdf';

const imageWidths = (pdf: Uint8Array) =>
  [
    ...Buffer.from(pdf)
      .toString('latin1')
      .matchAll(/\/Width (\d+)/g),
  ].map(([, width]) => Number(width));

test('a picture is upright, unstretched, and above its caption', async () => {
  const { picture, source } = await uploaded(halves().withMetadata({ orientation: 6 }).jpeg());
  const [page] = await readPdf(await renderPdf(flashcards([[{ picture, text: 'flag' }]]), source));
  const sheet = await page!.pixels(10);
  const [top, bottom] = [sheet.find(red)!, sheet.find(blue)!];
  expect(top.width).toBeCloseTo(top.height, 0);
  expect(Math.abs(bottom.y - top.y - top.height)).toBeLessThan(1);
  expect(sheet.find(black)!.y).toBeGreaterThan(bottom.y + bottom.height);
});

test.each([
  ['PLAIN', [255, 255, 255]],
  ['TINT', [228, 238, 248]],
])('a transparent picture shows the %s card behind it', async (style, colour) => {
  const { picture, source } = await uploaded(halves('none').png());
  const [page] = await readPdf(await renderPdf(flashcards([[{ picture }]], { style }), source));
  const sheet = await page!.pixels();
  expect([sheet.at(50, 98), sheet.at(85, 98)]).toEqual([[255, 0, 0], colour]);
});

test('a picture is fetched and embedded once, at no more than 300 DPI', async () => {
  const { picture, source, asked } = await uploaded(halves().resize(1400).jpeg());
  const pdf = await renderPdf(flashcards(Array(9).fill([{ picture }, { picture }])), source);
  expect(asked).toEqual(['upload']);
  expect(imageWidths(pdf)).toEqual([Math.floor((64 / 25.4) * 300)]);
});

test('50 pairs with the busiest of photos on every face stay under 10 MB, and sharp', async () => {
  const { picture, source } = await uploaded(noise(600, 450).jpeg({ quality: 95 }));
  const face = (id: string) => ({ picture: { ...picture, id } });
  const cards = Array.from({ length: 50 }, (_, n) => [face(`front ${n}`), face(`back ${n}`)]);
  const pdf = await renderPdf(flashcards(cards), source);
  expect(pdf.length).toBeLessThan(10_000_000);
  expect(imageWidths(pdf)).toHaveLength(100);
  expect(Math.min(...imageWidths(pdf)) / (64 / 25.4)).toBeGreaterThan(150);
});

test('the bytes do not depend on which picture arrives first', async () => {
  const { picture, source } = await uploaded(halves('none').png());
  const document = flashcards(['a', 'b'].map((id) => [{ picture: { ...picture, id } }]));
  const withLate = (late: string) =>
    renderPdf(document, async (id) => {
      if (id === late) await new Promise((resolve) => setTimeout(resolve, 100));
      return source(id);
    });
  expect(Buffer.compare(await withLate('a'), await withLate('b'))).toBe(0);
});
