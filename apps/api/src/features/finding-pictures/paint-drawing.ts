import { emojiPng } from '@deckwright/render';

export function paintDrawing(emoji: string): Promise<Uint8Array | null> {
  return emojiPng(emoji);
}
