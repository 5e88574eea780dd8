import { isBlank, type Face } from './face';
import { readableText, readingsOf } from './formatting/words';

/** Text as a pupil sees it: what leaves no trace on paper cannot tell two cards apart. */
export function asSeen(text: string): string {
  return text
    .replace(/[\u00AD\u200B\u2060\uFEFF\p{Bidi_Control}]|\uFE0F/gu, '')
    .normalize('NFC')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

const END_PUNCTUATION = /[\p{Terminal_Punctuation}… ]/u;
const FACTORIAL = /^\d+!$/;

/** Seen text as a pupil hears it, without its letter case and end punctuation. */
export function asHeard(seen: string): string {
  if (FACTORIAL.test(seen)) return seen;
  let end = seen.length;
  while (end > 0 && END_PUNCTUATION.test(seen.charAt(end - 1))) end--;
  const words = seen.slice(0, end).replace(/^[¿¡]+ ?/, '');
  // A card that shows only a mark is read out by that mark's name.
  return (words || seen).toLowerCase().replaceAll('i\u0307', 'i');
}

/** Equal for faces that are the same. Case and accents count, so `Sie` is not `sie`; bold and colour do not. */
export function faceKey(face: Face): string {
  const words = [readableText(face), face.hint, ...readingsOf(face)].map(asSeen);
  return `${words.join('\n')}\n${face.picture?.id ?? ''}`;
}

/**
 * What players get from a face: its words and picture, then each thing that narrows them down.
 * Two faces cannot be told apart when one's impression is the other's, or the start of it.
 */
export type Impression = readonly string[];

/** How players meet the faces of a game. */
export type Sense = (face: Face) => Impression;

/** Words in brackets after other words, as in `you (polite)`. `2 (x + 1)` and `f(x)` have none. */
const TYPED_HINT = /(?<=\p{L}\p{M}*[.!?]?)(?: [(（]|（)(\p{L}[\p{L}\p{M} .,'’/-]*)[)）]$/u;

/** A face is compared under several rules, and may be thousands of characters long. */
function remembered(sense: Sense): Sense {
  const known = new WeakMap<Face, Impression>();
  return (face) => {
    const impression = known.get(face) ?? sense(face);
    known.set(face, impression);
    return impression;
  };
}

function impressionOf(face: Face, perceive: (seen: string) => string): Impression {
  const [text = '', hint = ''] = [readableText(face), face.hint].map(asSeen).filter(Boolean);
  const typed = /[)）]/.test(text.slice(-1)) ? TYPED_HINT.exec(text) : null;
  const words = perceive(text.slice(0, typed?.index));
  const readings = asSeen(readingsOf(face).join(''));
  const hints = [typed?.[1] ?? '', hint, readings].filter(Boolean).map(perceive);
  return [face.picture ? `${face.picture.id}\t${words}` : words, ...hints];
}

export const bySight = remembered((face) => impressionOf(face, (seen) => seen));

/** For a face that is read aloud. */
export const byEar = remembered((face) => impressionOf(face, asHeard));

/** For a face that is matched with its own copy, where any difference is plain to see. */
export const byCopy: Sense = (face) => [faceKey(face).replaceAll('\n', '\t')];

/** The words that stand for a face where there is no room for a hint. */
export function symbolText(face: Face): string {
  return (isBlank(face.text) ? face.hint : readableText(face)).trim();
}

/** Equal for faces that make the same symbol: the picture, or else the words in either case. */
export function symbolKey(face: Face): string {
  return face.picture ? `\t${face.picture.id}` : asSeen(symbolText(face)).toLowerCase();
}
