import { readJsonAsset } from '../assets';
import { remembered } from '../remembered';
import { coverageFile, type Family } from './families';

/** The file lists code points, so that a font is read only once it has been chosen. */
const codePointsOf = remembered(
  (family: Family) => new Set(readJsonAsset<number[]>(coverageFile(family))),
);

/** Joiners, direction marks and the like steer shaping but need no glyph. */
export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

export function covers(family: Family, text: string): boolean {
  const codePoints = codePointsOf(family);
  for (const character of text) {
    if (!codePoints.has(character.codePointAt(0) ?? 0) && !INVISIBLE.test(character)) return false;
  }
  return true;
}
