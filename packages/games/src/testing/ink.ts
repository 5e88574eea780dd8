import { documentOfPages, type CardDocument, type Frame } from '@deckwright/layout';
import { renderPdf, type PictureSource } from '@deckwright/render';
import { readPdf, type Raster } from '../../../render/src/testing/read-pdf';

// Looked up once: in a test's sandbox, every use of a global is slow.
const { abs, floor, hypot, max, min, sqrt } = Math;

const isInk = ({ data }: Raster, pixel: number): boolean =>
  data[4 * pixel]! + data[4 * pixel + 1]! + data[4 * pixel + 2]! < 735;

/** For each round card of a PDF: the part of it that is inked, and the ink's distance from its cut. */
export async function inkOnRoundCards(pdf: Uint8Array, document: CardDocument, perMm: number) {
  const radius = document.shape.width / 2;
  const cards: { covered: number; edge: number }[] = [];
  for (const [index, page] of (await readPdf(pdf)).entries()) {
    const raster = await page.pixels(perMm);
    const onSheet = min(document.cardsPerSheet, document.cardCount - cards.length);
    for (const item of document.page(index + 1).items.slice(0, onSheet)) {
      if (item.kind !== 'frame') throw new Error('A page should start with its cards');
      const [x, y] = [(item.matrix[4] + radius) * perMm, (item.matrix[5] + radius) * perMm];
      // Just inside the cut line.
      const reach = (radius - 0.5) * perMm;
      let [inked, furthest] = [0, 0];
      for (let row = floor(y - reach); row < y + reach; row++) {
        for (let column = floor(x - reach); column < x + reach; column++) {
          if (!isInk(raster, row * raster.width + column)) continue;
          const distance = sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
          if (distance > reach) continue;
          inked++;
          furthest = max(furthest, distance);
        }
      }
      cards.push({
        covered: inked / (Math.PI * (radius * perMm) ** 2),
        edge: radius - furthest / perMm,
      });
    }
  }
  return cards;
}

/**
 * Prints a card whole and then each of its items alone. Gives the least distance between the ink of
 * two items, the least from ink to the card's box, and the ink that one item hides of another.
 */
export async function clearancesOn(card: Frame, pictures: PictureSource, perMm: number) {
  const frames = [card, ...card.items.map((item) => ({ ...card, items: [item] }))];
  const pdf = await renderPdf(
    documentOfPages('', frames.length, (n) => frames[n]!),
    pictures,
  );
  const [whole, ...alone] = await Promise.all(
    (await readPdf(pdf)).map((page) => page.pixels(perMm)),
  );
  const { width, height } = whole!;
  let hidden = 0;
  const borders = alone.map((raster) => {
    const border: [number, number][] = [];
    for (let pixel = width; pixel < width * (height - 1); pixel++) {
      if (!isInk(raster, pixel)) continue;
      if (abs(raster.data[4 * pixel + 1]! - whole!.data[4 * pixel + 1]!) > 8) hidden++;
      const isInner =
        isInk(raster, pixel - 1) &&
        isInk(raster, pixel + 1) &&
        isInk(raster, pixel - width) &&
        isInk(raster, pixel + width);
      if (!isInner) border.push([(pixel % width) + 0.5, floor(pixel / width) + 0.5]);
    }
    return border;
  });

  // Borders run down the page, so only those within a few rows need comparing.
  const points = borders.flatMap((border, item) => border.map(([x, y]) => ({ x, y, item })));
  points.sort((a, b) => a.y - b.y);
  let [gap, edge] = [3 * perMm, Infinity];
  for (const [index, { x, y, item }] of points.entries()) {
    edge = min(edge, x, y, width - x, height - y);
    for (let next = index + 1; next < points.length && points[next]!.y - y < gap; next++) {
      const other = points[next]!;
      if (other.item !== item && other.x - x < gap && x - other.x < gap) {
        gap = min(gap, hypot(other.x - x, other.y - y));
      }
    }
  }
  return { gap: gap / perMm, edge: edge / perMm, hidden };
}
