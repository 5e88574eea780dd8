import { rectanglePath, boxOf, type Frame, type Item } from '@deckwright/layout';
import { decimal } from '../decimal';
import type { PictureSource } from '../pictures/picture-source';
import { thumbnail } from '../pictures/thumbnail';
import { SvgPainter } from './svg-painter';

/** Sharp enough for a sheet that fills a screen. */
const SCREEN = { dpi: 130, quality: 75 };

interface SvgOptions {
  /** For the pictures. */
  dpi: number;
  quality: number;
  /** In pixels. Without it the drawing has its true size. */
  size?: { width: number; height: number };
}

/** A page on white that needs nothing else: glyphs are outlines, and pictures are inside it. */
export function renderSvg(page: Frame, pictures: PictureSource): Promise<string> {
  const paper: Item = { kind: 'shape', path: rectanglePath(boxOf(page)), fill: '#ffffff' };
  return frameToSvg({ ...page, items: [paper, ...page.items] }, pictures, SCREEN);
}

/** A frame on nothing. */
export async function frameToSvg(
  frame: Frame,
  pictures: PictureSource,
  { dpi, quality, size }: SvgOptions,
): Promise<string> {
  const painter = new SvgPainter(dpi);
  const content = painter.paint(frame.items);
  const definitions = await painter.finish(async (id, pixels) => {
    const { bytes, mediaType } = await thumbnail(await pictures(id), pixels, quality);
    return `data:${mediaType};base64,${Buffer.from(bytes).toString('base64')}`;
  });
  const [width, height] = [decimal(frame.width), decimal(frame.height)];
  const extent = size
    ? `width="${size.width}" height="${size.height}" preserveAspectRatio="none"`
    : `width="${width}mm" height="${height}mm"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${extent}>${definitions}${content}</svg>`;
}
