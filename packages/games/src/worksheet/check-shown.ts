import { check } from '../dealing/check';
import type { DealtFace, Row } from '../deck/deck';

/** Finds the card of a face that may print with something taken off it. */
export function rowFinder(rows: readonly Row[]): (face: DealtFace) => Row {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ({ origin }) => {
    const row = byId.get(origin.cardId);
    check(row !== undefined, 'every face is from the deck');
    return row;
  };
}

function spaced(text: string): string {
  const words = text
    .normalize()
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
  return ` ${words.map((word) => word.toLowerCase()).join(' ')} `;
}

/** Whether a text has all of the phrase, word for word. A number may well be part of its own sum. */
export function spellsOut(text: string, phrase: string): boolean {
  return /\p{L}/u.test(phrase) && spaced(text).includes(spaced(phrase));
}

/** Whether all of a text that is not a blank comes from the source. */
export function isBlanked(text: string, source: string): boolean {
  const whole = source.normalize();
  return text
    .normalize()
    .split(/_+/)
    .every((part) => whole.includes(part));
}
