import {
  circlePath,
  documentOfPages,
  PAPERS,
  placeCentred,
  type Frame,
  type PrintDocument,
} from '@deckwright/layout';
import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { renderPdf } from '../pdf/render-pdf';
import type { PictureSource } from '../pictures/picture-source';
import { flashcards, noPictures } from '../testing/flashcards';
import { halves, uploaded } from '../testing/pictures';
import { readPdf } from '../testing/read-pdf';
import { SAMPLES } from '../testing/samples';
import { renderSvg } from './render-svg';

/** How many square millimetres of a page look different in the preview and in the PDF. */
async function disagreement(document: PrintDocument, pictures: PictureSource, shown = document) {
  const [page] = await readPdf(await renderPdf(document, pictures));
  const { data, width, height } = await page!.pixels(10);
  const svg = Buffer.from(await renderSvg(shown.page(1), pictures));
  const coarse = (image: ReturnType<typeof sharp>) =>
    image.resize(210, 297, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const printed = await coarse(sharp(data, { raw: { width, height, channels: 4 } }));
  const previewed = await coarse(sharp(await sharp(svg).resize(width).png().toBuffer()));
  return printed.filter((value, at) => Math.abs(value - previewed[at]!) > 48).length / 3;
}

test('the preview is the print in every script, to the last accent', async () => {
  const cards = SAMPLES.map(([language, text]) => [{ language, text }]);
  const input = { cardWidth: 60, cardHeight: 25 };
  expect(await disagreement(flashcards(cards, input), noPictures)).toBe(0);
  const [right, wrong] = [flashcards([['élève']]), flashcards([['eleve']])];
  expect(await disagreement(right, noPictures, wrong)).toBeGreaterThan(0);
});

test('and for turned, scaled and clipped frames, with pictures and long patterns', async () => {
  const { picture, source } = await uploaded(halves('none').png());
  const face = flashcards([[{ picture, text: "Qu'est-ce que c'est ? 🦉" }]], {
    style: 'BORDER',
  }).card(0).front;
  const dots = Array.from({ length: 30 }, (_, n) => circlePath({ x: 2 * n, y: 3 * n }, 1.5)).join(
    '',
  );
  const card: Frame = {
    ...face,
    items: [{ kind: 'shape', path: dots, fill: '#00aa55' }, ...face.items],
  };
  const items = [
    placeCentred(card, { x: 60, y: 80 }, 30, 0.8),
    { ...placeCentred(card, { x: 120, y: 200 }, 200, 1.5), clip: circlePath({ x: 35, y: 48 }, 30) },
  ];
  const document = documentOfPages('Shapes', 1, () => ({ ...PAPERS.A4, items }));
  // The two readers round the edges of a turned picture differently.
  expect(await disagreement(document, source)).toBeLessThan(12);
});

test('text and titles stay text', async () => {
  const document = flashcards([['</svg><i>"R&B"']], { fontSize: 12 }, '<script>');
  const svg = await renderSvg(document.page(1), noPictures);
  expect(svg).toContain('aria-label="&#60;/svg&#62;&#60;i&#62;&#34;R&#38;B&#34;"');
  expect(new Set(svg.match(/<\w+/g))).toEqual(new Set(['<svg', '<defs', '<path', '<use', '<g']));
});

test('a page needs nothing else, and holds each picture and glyph once', async () => {
  const { picture, source, asked } = await uploaded(halves().resize(1400).jpeg());
  const face = (id: string) => [{ picture: { ...picture, id }, text: 'banana' }];
  const document = flashcards(['a', 'a', 'a', 'a', 'next page'].map(face));
  const svg = await renderSvg(document.page(1), source);
  expect(asked).toEqual(['a']);
  expect(svg.match(/href="[^#]{22}/g)).toEqual(['href="data:image/jpeg;base64']);
  expect(svg.length).toBeLessThan(30_000);
});
