import { share } from '../measures';
import type { Choices } from '../reading';
import { isFilled, isLine, isWide, type Row, type Table } from '../table';
import { collectRows, ONE_COLUMN, SIDES_ON_LINES } from './divide';
import { doubtBetween, guessSeparators, separatorsOf } from './guess-separators';
import type { Separators } from './one-line';
import { readInParts } from './parts';
import { withAnswerKey } from './read-text';

/** In a single column of a sheet, only these divide a cell unasked. */
const TYPED_IN_A_CELL = [' - ', ' → ', '::'];

type Divided = Partial<Separators> & { table: Table };

/** Divides the lines of a document into sides, and likewise the cells of a sheet with one column. */
export function divideDocument(table: Table, { columnSeparator }: Choices): Divided {
  const hasLines = table.rows.some(isLine);
  const keyed = table.columnNames ? undefined : withAnswerKey(table.rows, columnSeparator);
  if (keyed) return { ...SIDES_ON_LINES, table: { ...table, rows: keyed } };
  const isOneColumn = !table.columnNames && !table.keepsLook && share(table.rows, isWide) < 0.05;
  if (!hasLines && !isOneColumn) return { table };
  const rows = hasLines ? table.rows : table.rows.map(asLine);
  if (columnSeparator !== undefined) {
    const lines = { ...ONE_COLUMN, columnSeparator };
    return divideAll(table, rows, columnSeparator === '\n' ? SIDES_ON_LINES : lines);
  }

  const list = { rows: rows.filter((row) => isLine(row) || row.kind === 'HEADING') };
  const tableRows = rows.filter(isWide).length;
  const { doubt, ...guessed } = guessSeparators(
    list,
    tableRows > list.rows.length / 4 ? '\n' : undefined,
  );
  const separators = separatorsOf(guessed);
  if (!hasLines && !TYPED_IN_A_CELL.includes(separators.columnSeparator)) {
    if (separators.columnSeparator === '') return { table: { ...table, doubt } };
    return { table: { ...table, doubt: doubtBetween(list, ONE_COLUMN, separators) } };
  }
  const divided = divideAll({ ...table, doubt }, rows, separators);
  if (tableRows === 0)
    return { ...separators, table: readInParts({ rows }, separators, divided.table) };
  const dividedLines = divided.table.rows.filter(isWide).length - tableRows;
  return dividedLines > tableRows ? divided : { table: divideItems(table) };
}

function divideAll(table: Table, rows: Row[], separators: Separators): Divided {
  return { ...separators, table: { ...table, rows: collectRows({ rows }, separators) } };
}

/** Beside tables, paragraphs are notes. A list is more cards only where its items are plainly pairs. */
function divideItems(table: Table): Table {
  const items = { rows: table.rows.filter(({ kind }) => kind === 'ITEM') };
  const divided = collectRows(items, guessSeparators(items, '\n'));
  if (divided.length < 2 || share(divided, isWide) < 0.8) return table;
  const byNumber = new Map(divided.map((row) => [row.number, row]));
  return { ...table, rows: table.rows.map((row) => byNumber.get(row.number) ?? row) };
}

function asLine(row: Row): Row {
  return isWide(row) ? row : { kind: 'LINE', ...row, cells: row.cells.filter(isFilled) };
}
