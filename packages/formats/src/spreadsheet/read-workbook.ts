import { Refusal } from '@deckwright/deck';
import { countWords, share } from '../measures';
import { say } from '../messages';
import type { Choices } from '../reading';
import { filledCells, type Row, type Table } from '../table';

const SHEETS_TRIED = 5;
const ROWS_JUDGED = 100;

export interface Workbook {
  /** The visible ones, in order. */
  sheets: string[];
  readSheets(names: string[]): Promise<Table[]>;
}

/** A sheet that explains the workbook has a sentence in each row. */
function isList(rows: Row[]): boolean {
  const sample = rows.slice(0, ROWS_JUDGED).map(filledCells);
  if (share(sample, (cells) => cells.length > 1) > 0.3) return true;
  return rows.length > 5 && share(sample, ([text = '']) => countWords(text) > 6) < 0.4;
}

/** Reads every sheet, the chosen one, or else the first that is more than notes. */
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
    if (isList(table.rows) || table.rows.length > best.rows.length) best = table;
    if (isList(table.rows) || table.rows.length > ROWS_JUDGED) break;
  }
  const { title: sheet, ...untitled } = best;
  return { tables: [untitled], sheet, sheets };
}
