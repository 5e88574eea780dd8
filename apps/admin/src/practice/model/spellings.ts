import { asHeard, asSeen, type Face, hasFormula, hasReadings, runsOf } from '@deckwright/deck';

const LONGEST_TYPED = 60;
/** What any keyboard has: no powers, signs of maths or emoji. */
const TYPEABLE = /^[\p{Lu}\p{Ll}\p{Lt}\p{Lo}\p{M}\p{Nd}\p{P} \p{Join_Control}ー々ʻʼ+=€$£°]+$/u;

/** `to go; to walk` and `der/die`, but not `km/h`, `3/4` or `y = 2 / x`. */
const BETWEEN_ANSWERS =
  /[;；]|(?<=\p{L}{2}\p{M}*[.!?]?) \/ (?=[¿¡]?\p{L})|(?<=\p{L}{2})\/(?=\p{L}{2})/u;
/** `(to) go`, `you (polite)` and `ami(e)`, but not `f(x)` or `2(x + 1)`. */
const OPTIONAL =
  /(?<=^|\p{L}{2}\p{M}*[.!?]? ?|[^\p{ASCII}] ?)[(（](\p{L}[\p{L}\p{M} .,'-]*)[)）]/gu;

/** Without what marking ignores: case, end punctuation, the kind of apostrophe or hyphen, and spaces round a sign. */
export function asMarked(text: string): string {
  const plain = text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[‐-–−]/g, '-');
  return asHeard(asSeen(plain)).replace(/ (?=[,;:!?+=-])|(?<=[+=-]) /g, '');
}

function asRead(face: Face): string {
  return runsOf(face)
    .map((run) => (run.kind === 'ruby' ? run.reading : run.kind === 'text' ? run.text : ''))
    .join('');
}

/** In a phrase, a slash gives a choice of one word: `he/she goes` is not `he`. */
function alternativesIn(text: string): string[] {
  return text.split(/[;；]/).flatMap((part) => {
    const pieces = part.split(BETWEEN_ANSWERS);
    const isInPhrase = !part.includes(' / ') && /\S \S/.test(part);
    return isInPhrase ? [part] : [part, ...pieces];
  });
}

/** Every way in which a face may be typed, as marking sees it. */
export function spellingsOf(face: Face): string[] {
  const wholes = hasReadings(face) ? [face.text, asRead(face)] : [face.text];
  // Most faces have neither brackets nor alternatives, and a deck can have 40,000.
  const spellings = wholes
    .flatMap((whole) =>
      /[(（]/.test(whole)
        ? [whole, whole.replace(OPTIONAL, ''), whole.replace(OPTIONAL, '$1')]
        : whole,
    )
    .flatMap((whole) => (/[;；/]/.test(whole) ? [whole, ...alternativesIn(whole)] : whole));
  return [...new Set(spellings.map(asMarked))].filter(Boolean);
}

export function canBeTyped(face: Face): boolean {
  const text = asSeen(face.text);
  return !hasFormula(face) && text.length <= LONGEST_TYPED && TYPEABLE.test(text);
}

const MOST_LETTERS = 64;
/** Typed through an input method, and far too many for a row of keys. */
const NOT_FOR_KEYS = /[\p{ASCII}\p{sc=Han}\p{sc=Hangul}]/u;

/** The letters of these faces that a keyboard may lack. They are of the whole deck, so they give no answer away. */
export function lettersIn(faces: readonly Face[]): string[] {
  const text = faces.map(({ text }) => text).join('');
  const letters = [
    ...new Set(
      text
        .normalize()
        .toLowerCase()
        .match(/[\p{L}\p{M}]/gu),
    ),
  ];
  const special = letters.filter((letter) => !NOT_FOR_KEYS.test(letter));
  return special.length > MOST_LETTERS ? [] : special;
}
