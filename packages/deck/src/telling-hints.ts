import type { Face } from './face';
import { readableText } from './formatting/words';
import { toSearchText } from './search-text';

/** Scripts in which a word is found inside a longer run of letters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Khmr}\p{sc=Laoo}]/u;
/** A word this long is still known with another ending, or with a prefix. */
const STEM_LENGTH = 4;

const wordsIn = (text: string): string[] => toSearchText(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

function mentions(text: string, word: string): boolean {
  const isKnownInPart = word.length >= STEM_LENGTH || UNSPACED.test(word);
  const stem = word.length > STEM_LENGTH + 1 ? word.slice(0, -2) : word;
  return wordsIn(text).some((other) =>
    isKnownInPart ? other.includes(stem) : other === word || other === `${word}s`,
  );
}

/** Whether a face's hint names the other side of its card, as an example sentence often does. */
export function tellsAnswer(face: Face, other: Face): boolean {
  if (face.hint === '') return false;
  const answer = wordsIn(readableText(other).replace(/\(.*?\)/g, ''));
  // The last of the longest words is the one that matters, rather than an article.
  const keyword = answer.toSorted((a, b) => a.length - b.length).at(-1);
  return !!keyword && mentions(face.hint, keyword) && !mentions(face.text, keyword);
}
