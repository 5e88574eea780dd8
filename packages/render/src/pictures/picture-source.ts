import { MM_PER_INCH, type Matrix, type PictureItem } from '@deckwright/layout';

/** Gives the bytes that `normalisePicture` made. It is asked only for pictures that are shown. */
export type PictureSource = (id: string) => Promise<Uint8Array>;

/** How much a nested frame's matrix enlarges what it holds. */
export function scaleOf([a, b]: Matrix): number {
  return Math.hypot(a, b);
}

/** The pixels along a picture's longer side that give it a resolution on paper. */
export function pixelsFor({ width, height }: PictureItem, scale: number, dpi: number): number {
  return Math.max(1, Math.floor((Math.max(width, height) * scale * dpi) / MM_PER_INCH));
}

export const PRINT_DPI = 300;
