import { Refusal } from '@deckwright/deck';
import { say } from '../messages';
import type { Choices } from '../reading';
import { filledCells, type Row, type Table } from '../table';

const SHEETS_TRIED = 5;

export interface Workbook {
  /** The visible ones, in order. */
  sheets: string[];
  readSheets(names: string[]): Promise<Table[]>;
}

const isList = (rows: Row[]): boolean =>
  rows.length > 5 || rows.some((row) => filledCells(row).length > 1);

/** Reads every sheet, the chosen one, or else the first that is more than a few lines of notes. */
export async function readWorkbook(
  workbook: Workbook,
  { sheet: chosen, deckEach }: Choices,
): Promise<{ tables: Table[]; sheet?: string; sheets: string[] }> {
  const { sheets } = workbook;
  if (deckEach === 'SHEET') {
    const tables = (await workbook.readSheets(sheets)).filter(({ rows }) => rows.length > 0);
    return { tables: tables.length > 0 ? tables : [{ rows: [] }], sheets };
  }
  if (chosen !== undefined && !sheets.includes(chosen)) {
    throw new Refusal(
      'BAD_USER_INPUT',
      say.noSuchSheet({ sheet: chosen, sheets: { list: sheets, type: 'unit' } }),
    );
  }
  let best: Table = { rows: [], title: chosen ?? sheets[0] };
  for (const sheet of chosen === undefined ? sheets.slice(0, SHEETS_TRIED) : [chosen]) {
    const [table = best] = await workbook.readSheets([sheet]);
    if (isList(table.rows) || (table.rows.length > 0 && best.rows.length === 0)) best = table;
    if (isList(table.rows)) break;
  }
  const { title: sheet, ...untitled } = best;
  return { tables: [untitled], sheet, sheets };
}
