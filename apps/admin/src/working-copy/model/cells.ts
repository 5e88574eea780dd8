import { htmlOf, readableText, SIDES, type Side, type Words } from '@deckwright/deck';
import type { Card, CardFace } from './card';
import type { Change } from './change';
import { patchCards, type Patch } from './commands';
import { cardOf, type WorkingCopy } from './working-copy';

export interface Field {
  side: Side;
  part: 'text' | 'hint';
}

/** The same fields of several cards. */
export interface Cells {
  ids: readonly string[];
  fields: readonly Field[];
}

/** Rows of cells, as a spreadsheet has them. */
export type Block = Words[][];

export function bothSides(part: Field['part']): Field[] {
  return SIDES.map((side) => ({ side, part }));
}

export function wordsIn(card: Card, { side, part }: Field): Words {
  return part === 'text' ? card[side] : { text: card[side].hint };
}

export function wordsAt(copy: WorkingCopy, { ids, fields }: Cells): Block {
  return ids.map((id) => fields.map((field) => wordsIn(cardOf(copy, id), field)));
}

/** The patch, writing these words in that field as well. A hint takes their plain reading. */
export function withField(patch: Patch, { side, part }: Field, words: Words): Patch {
  const written: Partial<CardFace> =
    part === 'text' ? { text: words.text, html: words.html } : { hint: readableText(words) };
  return { ...patch, [side]: { ...patch[side], ...written } };
}

/** One change for all the cells. It leaves out those that stay the same, so they cannot conflict. */
export function rewriteCells(
  copy: WorkingCopy,
  { ids, fields }: Cells,
  rewrite: (words: Words) => Words,
): Change {
  return patchCards(copy, ids, (card) =>
    fields.reduce((patch: Patch, field) => {
      const old = wordsIn(card, field);
      const words = rewrite(old);
      const isSame =
        field.part === 'text' ? htmlOf(words) === htmlOf(old) : readableText(words) === old.text;
      return isSame ? patch : withField(patch, field, words);
    }, {}),
  );
}
