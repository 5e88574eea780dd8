import { createHash } from 'node:crypto';
import { MM_PER_INCH, type Frame, type Silhouette, type SilhouetteOf } from '@deckwright/layout';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import type { PictureSource } from '../pictures/picture-source';
import { frameToSvg } from '../svg/render-svg';
import { PIXELS_PER_CELL, trace } from './trace';

/** Along a frame's longer side. A cell is then about a quarter of a millimetre on a card. */
const CELLS = 128;

/** A picture's ID is a hash of its bytes, so a frame always has the same silhouette. */
const known = new LRUCache<string, Silhouette>({ max: 1500 });

/** Finds silhouettes by painting frames as they will print. */
export function silhouettesFrom(pictures: PictureSource): SilhouetteOf {
  return async (frame) => {
    const key = createHash('sha256').update(JSON.stringify(frame)).digest('base64');
    const silhouette = known.get(key) ?? (await paintAndTrace(frame, pictures));
    known.set(key, silhouette);
    return silhouette;
  };
}

async function paintAndTrace(frame: Frame, pictures: PictureSource): Promise<Silhouette> {
  const pixel = Math.max(frame.width, frame.height) / (CELLS * PIXELS_PER_CELL);
  const size = { width: Math.ceil(frame.width / pixel), height: Math.ceil(frame.height / pixel) };
  const onWholePixels = { ...frame, width: size.width * pixel, height: size.height * pixel };
  const dpi = MM_PER_INCH / pixel;
  const svg = await frameToSvg(onWholePixels, pictures, { dpi, quality: 95, size });
  const data = await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer();
  return trace({ ...size, data }, pixel);
}
