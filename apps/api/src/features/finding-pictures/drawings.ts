import { DRAWINGS_CREDIT } from '@deckwright/deck';
import { emojiSvg } from '@deckwright/render';
import { drawingsIn, hasDrawingNames } from './drawing-names';
import type { FoundPicture } from './found-types';

export const DRAWING_KEY = /^drawing:(.{1,30})$/u;

/** In the first of the languages that has names, or else in English. */
export function nameOfDrawing(emoji: string, languages: (string | null)[]): string {
  return drawingsIn(languages.find(hasDrawingNames) ?? 'en').get(emoji)?.label ?? emoji;
}

export function foundDrawing(emoji: string, languages: (string | null)[]): FoundPicture {
  return {
    key: `drawing:${emoji}`,
    source: 'DRAWING',
    previewUrl: `data:image/svg+xml;base64,${Buffer.from(emojiSvg(emoji) ?? '').toString('base64')}`,
    notes: { description: nameOfDrawing(emoji, languages), credit: DRAWINGS_CREDIT },
  };
}
