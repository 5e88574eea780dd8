import { readJsonAsset } from '../assets';

export const EMOJI_LANGUAGES =
  'bn da de en es et fi fr hi hu it ja ko lt ms nb nl pl pt ru sv th uk vi zh'.split(' ');

export interface NamedEmoji {
  text: string;
  /** Unicode's number for it. */
  group: number;
  /** The usual one first. */
  names: string[];
  keywords: string[];
}

export function emojiNamesFile(language: string): string {
  return `emoji/names-${language}.json`;
}

/** Every emoji that has a drawing, in Unicode's order, for one of `EMOJI_LANGUAGES`. */
export function readEmojiNames(language: string): NamedEmoji[] {
  return readJsonAsset(emojiNamesFile(language));
}
