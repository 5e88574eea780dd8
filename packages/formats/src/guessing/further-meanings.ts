import { joinCells } from '../lines';
import { isAfterGap, isFilled, isTyped, type Cell, type Row, type Table } from '../table';
import type { TableLayout } from './guess-layout';
import { withCell, type Reworked } from './reworked';

/** A row here and there has only lost its front, and a long run is a list of its own. */
const FEWEST_WORDS = 3;
const LEAST_PART = 0.15;
const MOST_MEANINGS = 6;

/** A word is written once, and its further meanings have the rows below it. */
export function withFurtherMeanings(table: Table, layout: TableLayout): Reworked | undefined {
  const { frontColumn: front, backColumn: back, frontHintColumn: hint } = layout.roles;
  if (front === null || back === null) return undefined;
  const goesOn = (row: Row): boolean =>
    !isTyped(row) &&
    isFilled(row.cells[back]) &&
    ![front, hint ?? front].some((at) => isFilled(row.cells[at]));
  const words: Row[][] = [];
  for (const row of table.rows) {
    const last = words.at(-1)?.at(-1);
    const reason = layout.otherRows.get(row);
    // Alone in its row, a meaning may have passed for a heading.
    if (reason && !(goesOn(row) && /HEADING|NOTE/.test(reason))) continue;
    if (!goesOn(row)) words.push([row]);
    else if (last && !isAfterGap(row, last)) words.at(-1)?.push(row);
    else return undefined;
  }
  const several = words.filter(({ length }) => length > 1);
  const isAHabit = several.length >= Math.max(FEWEST_WORDS, LEAST_PART * words.length);
  if (!isAHabit || several.some(({ length }) => length > MOST_MEANINGS)) return undefined;
  const meanings = new Map<Row | undefined, Cell>(
    several.map((rows) => [
      rows[0],
      joinCells(rows.map(({ cells }) => cells[back] ?? '').filter(isFilled)),
    ]),
  );
  const further = new Set(several.flatMap((rows) => rows.slice(1)));
  const rows = table.rows.map((row): Row => {
    if (further.has(row)) return { ...row, kind: 'DETAIL' };
    return meanings.has(row) ? withCell(row, back, meanings.get(row)) : row;
  });
  return { table: { ...table, rows, roles: layout.roles } };
}
