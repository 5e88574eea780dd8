import { bareLetters } from '../languages/scripts';
import { countWords } from '../measures';
import { filledCells, type Row } from '../table';

const STEM = 4;

/** Whether the line is a sentence that uses the word, perhaps in another form. */
export function isAnExampleOf(word: string, line: Row): boolean {
  const text = filledCells(line).join(' ').slice(0, 300);
  if (!/[.!?。！？]["”»)]?$/.test(text) || countWords(text) < countWords(word) + 3) return false;
  const words = bareLetters(word.slice(0, 100)).match(/\p{L}+/gu) ?? [];
  const longest = words.reduce((one, other) => (other.length > one.length ? other : one), '');
  const stem = longest.slice(0, Math.max(STEM, longest.length - 2));
  return /\P{sc=Latin}|.../u.test(stem) && bareLetters(text).includes(stem);
}
