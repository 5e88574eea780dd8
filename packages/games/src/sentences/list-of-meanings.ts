import { readableText } from '@deckwright/deck';
import type { DealtFace } from '../deck/deck';
import { endsAsSentence, termsIn, withoutNotes } from '../worksheet/terms';

/** More words than this beside a comma are a clause. */
const LONGEST_TERM = 2;

/** As `in; at; into`, `to be, to have` and `mother (formal)`, whose words have no order to find. */
export function isListOfMeanings(face: DealtFace): boolean {
  const text = readableText(face).trim();
  if (!/[;；|,(]/.test(text) || /^\P{L}*\p{Lu}/u.test(text) || endsAsSentence(text)) return false;
  const bare = withoutNotes(text);
  if (/[;；|]/.test(bare)) return true;
  if (bare !== text && /^\p{Ll}+$/u.test(bare)) return true;
  const lengths = termsIn(text, face.language).map((term) => term.text.split(' ').length);
  return /^\p{Ll}.*, /u.test(bare) && lengths.length > 1 && Math.max(...lengths) <= LONGEST_TERM;
}
