import { SIDES, type Side } from '@deckwright/deck';
import type { Field } from '@/working-copy/model/cells';

/** A place that can have the focus: a field of a card, or with no field the card's tick box. */
export interface Cursor {
  id: string;
  field: Field | null;
}

export interface Cell extends Cursor {
  field: Field;
}

export function textOf(side: Side): Field {
  return { side, part: 'text' };
}

/** The value of `data-field` on the element that takes the focus. */
export function fieldName(field: Field | null): string {
  return field ? `${field.side}-${field.part}` : 'tick';
}

/** The place in the grid that an element belongs to. */
export function cursorAt(target: EventTarget | null): Cursor | null {
  if (!(target instanceof Element)) return null;
  const id = target.closest<HTMLElement>('[data-card]')?.dataset.card;
  const name = target.closest<HTMLElement>('[data-field]')?.dataset.field;
  if (!id || !name) return null;
  const side = SIDES.find((candidate) => name.startsWith(candidate));
  return { id, field: side ? { side, part: name.endsWith('hint') ? 'hint' : 'text' } : null };
}

/** Dialogs and the fields outside the grid keep the browser's own clipboard and undo. */
export function isBusyElsewhere(): boolean {
  const focused = document.activeElement;
  return !cursorAt(focused) && !!focused?.closest('input, textarea, [role=dialog]');
}

export function elementAt({ id, field }: Cursor): HTMLElement | null {
  return document.querySelector(
    `[data-card="${CSS.escape(id)}"] [tabindex][data-field="${fieldName(field)}"]:not(button)`,
  );
}

export interface Layout {
  rows: readonly string[];
  showsHints: boolean;
}

/** The same field some rows further, stopping at the ends. */
export function rowsAway({ rows }: Layout, { id, field }: Cursor, distance: number): Cursor {
  const row = Math.max(0, Math.min(rows.length - 1, rows.indexOf(id) + distance));
  return { id: rows[row] ?? id, field };
}

/** The next field up or down. A hint lies under its text. */
export function vertically(layout: Layout, cursor: Cursor, step: 1 | -1): Cursor {
  const { id, field } = cursor;
  const next = rowsAway(layout, cursor, step);
  if (!field || !layout.showsHints) return next;
  const flipped: Field = { ...field, part: field.part === 'text' ? 'hint' : 'text' };
  if ((field.part === 'text') === (step === 1)) return { id, field: flipped };
  return next.id === id ? cursor : { id: next.id, field: flipped };
}

export function sideways({ id, field }: Cursor, step: 1 | -1): Cursor {
  if (step === 1) return { id, field: field ? { ...field, side: 'back' } : textOf('front') };
  return { id, field: field?.side === 'back' ? { ...field, side: 'front' } : null };
}

/** The next field in reading order, or null at either end of the deck. */
export function inTabOrder(
  { rows, showsHints }: Layout,
  { id, field }: Cursor,
  step: 1 | -1,
): Cursor | null {
  const fields = SIDES.flatMap((side): Field[] =>
    showsHints ? [textOf(side), { side, part: 'hint' }] : [textOf(side)],
  );
  const column = fields.findIndex((other) => fieldName(other) === fieldName(field));
  const index = rows.indexOf(id) * fields.length + column + step;
  const row = rows[Math.floor(index / fields.length)];
  return row ? { id: row, field: fields[index % fields.length] ?? null } : null;
}
