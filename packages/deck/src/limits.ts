import type { Face } from './face';
import { readingsOf } from './formatting/words';

export const deckLimits = {
  cards: 20_000,
  charactersOnFace: 2_000,
  charactersInTitle: 200,
  tags: 30,
  charactersInTag: 50,
};

export function charactersOn(face: Face<unknown>): number {
  return [...face.text, ...readingsOf(face).join(''), ...face.hint].length;
}

export function isTooLong(face: Face<unknown>): boolean {
  // Counting characters is slow, and there are never more of them than code units.
  const { charactersOnFace } = deckLimits;
  const units = face.text.length + (face.html?.length ?? 0) + face.hint.length;
  return units > charactersOnFace && charactersOn(face) > charactersOnFace;
}
