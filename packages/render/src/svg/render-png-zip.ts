import { Refusal } from '@deckwright/deck';
import {
  cardOutline,
  fromBehind,
  MM_PER_INCH,
  place,
  type CardDocument,
  type CardShape,
  type Frame,
  type Item,
  type Mm,
} from '@deckwright/layout';
import { createHash } from 'node:crypto';
import { crc32, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';
import { LRUCache } from 'lru-cache';
import { say } from '../messages';
import type { ProgressListener } from '../pdf/render-pdf';
import { PRINT_DPI, scaleOf, type PictureSource } from '../pictures/picture-source';
import { sharp } from '../pictures/sharp';
import { frameToSvg } from './render-svg';

const MAX_PNG_CARDS = 500;
const REMEMBERED_BYTES = 48 * 2 ** 20;
/** As PNG compresses them at worst. */
const BYTES_OF_PIXEL = { text: 0.1, photo: 3.5 };

export function requireFewEnoughForPng(cardCount: number): void {
  if (cardCount > MAX_PNG_CARDS) {
    throw new Refusal('LIMIT_EXCEEDED', say.tooManyPngs({ most: MAX_PNG_CARDS, count: cardCount }));
  }
}

/** The most bytes that the zip is likely to have. Pictures make nearly all of them. */
export function estimatePngZip(document: CardDocument): number {
  const { shape, bleed, cardCount } = document;
  const cardArea = (shape.width + 2 * bleed) * (shape.height + 2 * bleed);
  let bytes = 0;
  for (let index = 0; index < cardCount; index++) {
    const { front, back } = document.card(index);
    for (const face of [front, back]) {
      const pictured = Math.min(cardArea, pictureArea(face?.items ?? []));
      bytes += cardArea * BYTES_OF_PIXEL.text + pictured * BYTES_OF_PIXEL.photo;
    }
  }
  return Math.round(bytes * (PRINT_DPI / MM_PER_INCH) ** 2);
}

function pictureArea(items: Item[]): number {
  let area = 0;
  for (const item of items) {
    if (item.kind === 'picture') area += item.width * item.height;
    if (item.kind === 'frame') area += pictureArea(item.frame.items) * scaleOf(item.matrix) ** 2;
  }
  return area;
}

/** One 300 DPI file a face, named so that they sort in print order. Progress is counted in cards. */
export async function* streamPngZip(
  document: CardDocument,
  pictures: PictureSource,
  onProgress?: ProgressListener,
): AsyncGenerator<Uint8Array> {
  const { cardCount, duplex, shape, bleed } = document;
  requireFewEnoughForPng(cardCount);
  const written: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  // Sets repeat their faces, and a game's cards share a back.
  const drawn = new LRUCache<string, Uint8Array, Frame>({
    maxSize: REMEMBERED_BYTES,
    sizeCalculation: (png) => png.length,
    fetchMethod: (_key, _stale, { context }) => toPng(context, pictures),
  });

  for (let index = 0; index < cardCount; index++) {
    const card = document.card(index);
    for (const side of duplex ? (['front', 'back'] as const) : (['front'] as const)) {
      const face = cutOut(card[side], side === 'back' ? fromBehind(shape) : shape, bleed);
      const key = createHash('sha256').update(JSON.stringify(face)).digest('hex');
      const name = `card-${String(index + 1).padStart(3, '0')}-${side}.png`;
      addToZip(zip, name, await drawn.forceFetch(key, { context: face }));
      yield* written.splice(0);
    }
    onProgress?.(index + 1, cardCount);
  }
  if (document.credits) addToZip(zip, 'credits.txt', Buffer.from(`${document.credits}\n`));
  zip.end();
  yield* written;
}

/** Deflated in name only: some readers cannot find the end of a stored entry in a streamed zip. */
function addToZip(zip: Zip, filename: string, bytes: Uint8Array): void {
  // A zip keeps local time, so this date is the same bytes in every time zone.
  const mtime = new Date(2000, 0, 1);
  const entry: ZipInputFile = {
    filename,
    mtime,
    compression: 8,
    size: bytes.length,
    crc: crc32(bytes),
  };
  zip.add(entry);
  entry.ondata?.(null, deflateRawSync(bytes, { level: 0 }), true);
}

/** The face on white card, with its bleed. Outside a card that is no rectangle there is nothing. */
function cutOut(face: Frame | undefined, shape: CardShape, bleed: Mm): Frame {
  const card: Item = { kind: 'shape', path: cardOutline(shape, bleed + 1), fill: '#ffffff' };
  const placed = place({ ...shape, items: [card, ...(face?.items ?? [])] }, { x: bleed, y: bleed });
  return {
    width: shape.width + 2 * bleed,
    height: shape.height + 2 * bleed,
    items: [shape.outline ? { ...placed, clip: cardOutline(shape, bleed) } : placed],
  };
}

async function toPng(frame: Frame, pictures: PictureSource): Promise<Uint8Array> {
  const pixels = (length: number) => Math.round((length * PRINT_DPI) / MM_PER_INCH);
  const size = { width: pixels(frame.width), height: pixels(frame.height) };
  const svg = await frameToSvg(frame, pictures, { dpi: PRINT_DPI, quality: 95, size });
  return sharp(Buffer.from(svg), { unlimited: true }).withDensity(PRINT_DPI).png().toBuffer();
}
