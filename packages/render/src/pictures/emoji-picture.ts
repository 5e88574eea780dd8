import { EMOJI_GRID, emojiArt, findEmoji } from '../fonts/emoji';
import { sharp } from './sharp';

/** Flat colours stay crisp at this size on any card, and a deck's worth is drawn in seconds. */
const PIXELS = 1000;

/** The drawing of one emoji. Null for any other text. */
export function emojiSvg(text: string): string | null {
  const name = findEmoji(text);
  if (!name) return null;
  const box = `viewBox="0 0 ${EMOJI_GRID} ${EMOJI_GRID}" width="${PIXELS}" height="${PIXELS}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${emojiArt(name)}</svg>`;
}

export async function emojiPng(text: string): Promise<Uint8Array | null> {
  const svg = emojiSvg(text);
  return svg === null ? null : sharp(Buffer.from(svg)).png({ compressionLevel: 1 }).toBuffer();
}
