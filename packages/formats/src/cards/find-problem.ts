import { faceTooLong, MAX_CARDS, MAX_FACE_CHARACTERS, tooManyCards } from '../limits';
import { ListError } from '../list-error';
import type { ImportedCard } from '../reading';

const UNDECODED = /[\ufffd\x80-\x9f]/;
/** Other encodings, read as Western: `ñîáàêà` (собака), `‚¢‚Ê` (いぬ), `ma³y` (mały), `cafŽ`, `cafÃ©`. */
const NOT_WESTERN = /[¡-ÿ]{5}|[‚ƒˆ¢¤¦¨¬¯¸]\P{ASCII}|\p{L}[³¹¿]\p{L}|\p{Ll}[ŠŽŸ]|Ã[¡-¿]|â€/u;

/** The first reason why these cards must not become a deck. */
export function findProblem(cards: ImportedCard[], guessedEncoding?: string): ListError | null {
  if (cards.length > MAX_CARDS) return tooManyCards();
  for (const { row, front, back } of cards) {
    for (const text of [front.text + front.hint, back.text + back.hint]) {
      if (isTooLong(text)) return faceTooLong(row);
      if (text.includes('\0')) {
        return new ListError(`Row ${row} holds a NUL character, which is not text. Remove it.`);
      }
      if (guessedEncoding && isGarbled(text, guessedEncoding)) {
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

function isGarbled(text: string, encoding: string): boolean {
  return UNDECODED.test(text) || (encoding === 'windows-1252' && NOT_WESTERN.test(text));
}

function isTooLong(text: string): boolean {
  if (text.length <= MAX_FACE_CHARACTERS) return false;
  return text.length > 2 * MAX_FACE_CHARACTERS || [...text].length > MAX_FACE_CHARACTERS;
}
