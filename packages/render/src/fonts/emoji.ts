import { readJsonAsset } from '../assets';
import { remembered } from '../remembered';

/** Every drawing is on a square of this side. */
export const EMOJI_GRID = 36;

/** In ems. An emoji is centred on its line, with a little air on either side. */
export const EMOJI_BOX = { size: 1.1, advance: 1.2, top: 0.9 } as const;

let names: Set<string> | undefined;

/** The name of the drawing for exactly this text, if there is one. */
export function findEmoji(text: string): string | undefined {
  names ??= new Set(readJsonAsset<string[]>('emoji/names.json'));
  const name = [...text.replaceAll('\uFE0F', '')]
    .map((character) => (character.codePointAt(0) ?? 0).toString(16).padStart(4, '0'))
    .join('-');
  return names.has(name) ? name : undefined;
}

/** Drawings are filed by sixteen first code points, so that a few emoji do not load them all. */
export function emojiFile(name: string): string {
  return `emoji/${(parseInt(name, 16) >> 4).toString(16)}.json`;
}

const drawingsIn = remembered(readJsonAsset<Record<string, string>>);

/** SVG elements, on `EMOJI_GRID`. */
export function emojiArt(name: string): string {
  const art = drawingsIn(emojiFile(name))[name];
  if (art === undefined) throw new Error(`There is no emoji named ${name}.`);
  return art;
}
