import { faceTooLong, MAX_CARDS, MAX_FACE_CHARACTERS, tooManyCards } from '../limits';
import { ListError } from '../list-error';
import type { ImportedCard } from '../reading';

/** What bytes look like in the wrong encoding: `�`, `ñîáàêà` for `собака`, `Ã©` for `é`. */
const GARBLED = /[\ufffd\x80-\x9f]|[¡-ÿ]{5}|Ã[\xa1-\xbf]|â€/;

/** The first reason why these cards must not become a deck. */
export function findProblem(cards: ImportedCard[], isEncodingGuessed: boolean): ListError | null {
  if (cards.length > MAX_CARDS) return tooManyCards();
  for (const { row, front, back } of cards) {
    for (const text of [front.text + front.hint, back.text + back.hint]) {
      if (isTooLong(text)) return faceTooLong(row);
      if (text.includes('\0')) {
        return new ListError(`Row ${row} holds a NUL character, which is not text. Remove it.`);
      }
      if (isEncodingGuessed && GARBLED.test(text)) {
        return new ListError(
          `Row ${row} reads “${text.slice(0, 30)}”, which looks garbled. Choose the file’s encoding, or save it again as CSV UTF-8.`,
        );
      }
    }
  }
  return null;
}

export function noCards(): ListError {
  return new ListError('No cards were found. A list needs at least one row with a word in it.');
}

function isTooLong(text: string): boolean {
  if (text.length <= MAX_FACE_CHARACTERS) return false;
  return text.length > 2 * MAX_FACE_CHARACTERS || [...text].length > MAX_FACE_CHARACTERS;
}
