import type { Picture } from '@deckwright/layout';
import { normalisePicture, type PictureSource } from '@deckwright/render';
import sharp from 'sharp';

export interface Album {
  pictures: Picture[];
  source: PictureSource;
}

/** Paints SVG drawings to PNG and stores them as an upload would. */
export async function albumOf(name: string, drawings: string[]): Promise<Album> {
  const stored = new Map<string, Uint8Array>();
  const pictures = await Promise.all(
    drawings.map(async (svg, n) => {
      const { bytes, width, height } = await normalisePicture(
        await sharp(Buffer.from(svg)).png().toBuffer(),
      );
      stored.set(`${name}-${n}`, bytes);
      return { id: `${name}-${n}`, width, height };
    }),
  );
  return { pictures, source: async (id) => stored.get(id)! };
}

export const svgOf = (width: number, height: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;

export const noPictures: PictureSource = (id) => Promise.reject(new Error(`No picture ${id}`));
