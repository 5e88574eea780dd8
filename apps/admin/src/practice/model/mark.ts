import { toSearchText } from '@deckwright/deck';
import { asMarked } from './spellings';

/** An `accent` or a `slip` is nearly right. */
export type Mark = 'right' | 'accent' | 'slip' | 'wrong';

/** One character there is a whole syllable or word. */
const DENSE = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hira}\p{sc=Kana}]/u;

/** Letters added, left out, changed or swapped with their neighbour. */
function slipsBetween(a: string, b: string): number {
  const rows = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  const at = (i: number, j: number): number => (i === 0 ? j : (rows[i]?.[j] ?? Infinity));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]);
      const swapped = isSwap ? at(i - 2, j - 2) + 1 : Infinity;
      rows[i]?.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, changed, swapped));
    }
  }
  return at(a.length, b.length);
}

/** Where there is maths, only a word can be misspelt: another figure, sign or `x` is another answer. */
function mathsIn(text: string): string {
  return /[\p{N}+=]/u.test(text) ? text.replace(/[\p{L}\p{M}]{3,}| /gu, '') : '';
}

function isSlip(typed: string, spelling: string): boolean {
  if (DENSE.test(spelling) || mathsIn(typed) !== mathsIn(spelling)) return false;
  const allowed = spelling.length >= 12 ? 2 : Number(spelling.length >= 4);
  return slipsBetween(toSearchText(typed), toSearchText(spelling)) <= allowed;
}

/** `isOtherAnswer` tells a word of the deck, which is no slip however near it is. */
export function markAnswer(
  answer: string,
  spellings: readonly string[],
  isOtherAnswer: (spelling: string) => boolean,
): Mark {
  const typed = asMarked(answer);
  const parts = answer
    .split(/[;；]|, |(?<!\p{N} ?)\//u)
    .map(asMarked)
    .filter(Boolean);
  const isRight = (part: string): boolean => spellings.includes(part);
  if (typed === '') return 'wrong';
  if (isRight(typed) || (parts.length > 1 && parts.every(isRight))) return 'right';
  if (spellings.some((spelling) => toSearchText(spelling) === toSearchText(typed))) return 'accent';
  if (isOtherAnswer(typed)) return 'wrong';
  return spellings.some((spelling) => isSlip(typed, spelling)) ? 'slip' : 'wrong';
}
