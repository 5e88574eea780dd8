import type { Picture } from '@deckwright/layout';
import { createCipheriv } from 'node:crypto';
import sharp, { type Sharp } from 'sharp';
import { normalisePicture } from '../pictures/normalise-picture';

export const red = (r: number, g: number, b: number) => r > 200 && g < 70 && b < 70;
export const blue = (r: number, g: number, b: number) => r < 70 && g < 70 && b > 200;

export function svgOf(content: string, width = 400, height = 200): Buffer {
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`,
  );
}

/** 400 × 200: red on the left, and on the right blue or whatever is given. */
export function halves(right = 'blue'): Sharp {
  return sharp(
    svgOf(`<path d="M0 0h200v200H0" fill="red"/><path d="M200 0h200v200H200" fill="${right}"/>`),
  );
}

/** The same pixels every time, and harder to compress than any photo. */
export function noise(width: number, height: number, channels: 3 | 4 = 3): Sharp {
  const stream = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16));
  return sharp(stream.update(Buffer.alloc(width * height * channels)), {
    raw: { width, height, channels },
  });
}

/** An upload as a face holds it, and a source that gives its bytes for any ID. */
export async function uploaded(image: Sharp) {
  const { bytes, width, height } = await normalisePicture(await image.toBuffer());
  const picture: Picture = { id: 'upload', width, height };
  const asked: string[] = [];
  return { picture, asked, source: async (id: string) => (asked.push(id), bytes) };
}
