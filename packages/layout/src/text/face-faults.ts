import { hasFormula, readingsOf, Refusal, type Message, type Words } from '@deckwright/deck';
import type { Measurer, Pen } from './measurer';
import { typedLines } from './typed-lines';

/** The first character of a face's text, readings or hint that no font has. */
export function unprintableCharacterOf(
  face: Words & { hint: string },
  measurer: Measurer,
): string | undefined {
  return (
    measurer.findUnprintable(face.text) ??
    measurer.findUnprintable(face.hint) ??
    (face.html === undefined ? undefined : measurer.findUnprintable(readingsOf(face).join(' ')))
  );
}

/** Why a formula among the words cannot be printed. Those that can are then ready to be fitted. */
export function formulaProblemOf(words: Words, pen: Pen): Message | undefined {
  if (!hasFormula(words)) return undefined;
  try {
    for (const line of typedLines(words)) pen.measurer.shape(line, pen);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}
