import { profileColumns, wordiness } from '../guessing/columns';
import { isReading } from '../guessing/sides';
import { sampleOf } from '../measures';
import { cellOfContent } from '../cell-of-runs';
import { readField } from './read-note';

const SAMPLE_NOTES = 60;
/** Among fewer, a value may come again by chance. */
const FEWEST_NOTES = 5;

/**
 * A template sets the word in large type and the rest in small, but a card has only their order.
 * A `LABEL` is a number or a part of speech, and `FILING` is the same for many notes, as a unit is.
 */
export type FieldKind = 'WORDS' | 'READING' | 'LABEL' | 'FILING';

export function kindsOfFields(notes: string[][], names: string[]): Map<number, FieldKind> {
  const rows = sampleOf(SAMPLE_NOTES, notes).map((fields, number) => ({
    number,
    cells: fields.map((field) => cellOfContent(readField(field))),
  }));
  const columns = profileColumns(rows, names);
  return new Map(
    columns.map((column): [number, FieldKind] => {
      const { index, label, filled, repetition, fullness } = column;
      if (/^(front|back|side)$/.test(label?.role ?? '')) return [index, 'WORDS'];
      const isNamedSo = label?.role === 'bookkeeping' || label?.role === 'section';
      const isMany = filled.length >= FEWEST_NOTES;
      if (isMany && ((isNamedSo && repetition > 0.5) || new Set(filled).size === 1))
        return [index, 'FILING'];
      if (isReading(column, columns)) return [index, 'READING'];
      const isLabel =
        label?.meaning === 'part of speech' || (isMany && wordiness(column) < fullness / 2);
      return [index, isLabel ? 'LABEL' : 'WORDS'];
    }),
  );
}
