import { isBlank, type Face } from '@deckwright/layout';

/** Text as a pupil sees it: what leaves no trace on paper cannot tell two cards apart. */
function asSeen(text: string): string {
  return text
    .replace(/[\u00AD\u200B\u2060\uFEFF\p{Bidi_Control}]|\uFE0F/gu, '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Equal for faces that are the same. Case and accents count: `Sie` is not `sie`. */
export function faceKey(face: Face): string {
  return `${asSeen(face.text)}\n${asSeen(face.hint)}\n${face.picture?.id ?? ''}`;
}

/** The words that stand for a face where there is no room for a hint. */
export function symbolText(face: Face): string {
  return (isBlank(face.text) ? face.hint : face.text).trim();
}

/** Equal for faces that make the same symbol: the picture, or else the words in either case. */
export function symbolKey(face: Face): string {
  return face.picture ? `\n${face.picture.id}` : asSeen(symbolText(face)).toLowerCase();
}
