import { deckLimits, isTooLong, Refusal } from '@deckwright/deck';
import { faceTooLong, tooManyCards } from '../limits';
import { say } from '../messages';
import type { ColumnRoles, ImportedCard } from '../reading';

const UNDECODED = /[\ufffd\x80-\x9f]/;
/** Other encodings, read as Western: `ñîáàêà` (собака), `‚¢‚Ê` (いぬ), `ma³y` (mały), `cafŽ`, `cafÃ©`. */
const NOT_WESTERN = /[¡-ÿ]{5}|[‚ƒˆ¢¤¦¨¬¯¸]\P{ASCII}|\p{L}[³¹¿]\p{L}|\p{Ll}[ŠŽŸ]|Ã[¡-¿]|â€/u;

/** The first reason why these cards must not become a deck. */
export function findProblem(cards: ImportedCard[], guessedEncoding?: string): Refusal | null {
  if (cards.length > deckLimits.cards) return tooManyCards();
  for (const { row, front, back } of cards) {
    for (const face of [front, back]) {
      const text = face.text + face.hint;
      if (isTooLong(face)) return faceTooLong(row);
      if (text.includes('\0')) {
        return new Refusal('BAD_USER_INPUT', say.holdsNul({ row }));
      }
      if (guessedEncoding && isGarbled(text, guessedEncoding)) {
        return new Refusal('BAD_USER_INPUT', say.garbled({ row, text: text.slice(0, 30) }));
      }
    }
  }
  return null;
}

export function noCards(): Refusal {
  return new Refusal('BAD_USER_INPUT', say.noCards());
}

function isGarbled(text: string, encoding: string): boolean {
  return UNDECODED.test(text) || (encoding === 'windows-1252' && NOT_WESTERN.test(text));
}

export function checkRoles(roles: ColumnRoles, count: number): Refusal | null {
  const used = Object.values(roles).filter((column) => column !== null);
  const missing = used.find((column) => column < 0 || column >= count);
  if (missing !== undefined) {
    return new Refusal('BAD_USER_INPUT', say.noSuchColumn({ column: missing, last: count - 1 }));
  }
  return new Set(used).size < used.length ? new Refusal('BAD_USER_INPUT', say.columnTwice()) : null;
}
