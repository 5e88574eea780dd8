import type { Locale } from '@deckwright/deck';
import { withHint, writeField } from '../anki/write-field';
import type { ListCard } from '../deck';
import { textCellsOf } from './card-rows';

/**
 * Two columns with no names. Anki matches names to those of its fields, which differ by its
 * language, and takes a third column for tags.
 */
export function writeAnkiText(cards: ListCard[], language?: Locale): Uint8Array {
  const lines = cards.map((card) => {
    const [front, back, frontHint, backHint] = textCellsOf(card, language);
    return `${withHint(writeField(front), frontHint.text)}\t${withHint(writeField(back), backHint.text)}\n`;
  });
  return new TextEncoder().encode(`#separator:tab\n#html:true\n${lines.join('')}`);
}
