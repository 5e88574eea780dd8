import sharp from 'sharp';

/** A 600 × 400 JPEG of one colour. */
export function plainPhoto(background: string) {
  return sharp({ create: { width: 600, height: 400, channels: 3, background } })
    .jpeg()
    .toBuffer();
}
