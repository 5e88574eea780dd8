import { share } from '../guessing/measures';
import type { Choices } from '../reading';
import { isFilled, isLine, isWide, type Row, type Table } from '../table';
import { ONE_COLUMN, SIDES_ON_LINES } from './divide';
import { doubtBetween, guessSeparators } from './guess-separators';
import type { Separators } from './one-line';
import { collectRows } from './read-text';

/** In a single column of a sheet, only these divide a cell unasked. */
const TYPED_IN_A_CELL = [' - ', ' → ', '::'];

/** Divides a document's lines into sides, unless its tables are the list and the lines their notes. */
export function divideDocument(
  table: Table,
  choices: Choices,
): Partial<Separators> & { table: Table } {
  const isOneColumn = !table.columnNames && share(table.rows, isWide) < 0.05;
  const hasLines = table.rows.some(isLine);
  if (!hasLines && !isOneColumn) return { table };
  const rows = hasLines ? table.rows : table.rows.map(asLine);
  const lines = rows.filter((row) => isLine(row) || row.kind === 'HEADING');

  const { columnSeparator } = choices;
  if (columnSeparator !== undefined) {
    const separators =
      columnSeparator === '\n' ? SIDES_ON_LINES : { columnSeparator, rowSeparator: '\n' };
    return { ...separators, table: { ...table, rows: collectRows({ rows }, separators) } };
  }
  const tableRows = rows.filter(isWide).length;
  const { doubt, ...separators } = guessSeparators(
    { rows: lines },
    tableRows > 0 ? '\n' : undefined,
  );
  if (!hasLines && !TYPED_IN_A_CELL.includes(separators.columnSeparator)) {
    const isInDoubt = separators.columnSeparator !== '';
    return {
      table: isInDoubt
        ? { ...table, doubt: doubtBetween({ rows: lines }, ONE_COLUMN, separators) }
        : table,
    };
  }
  const divided = collectRows({ rows }, separators);
  const dividedLines = divided.filter(isWide).length - tableRows;
  if (tableRows > 0 && dividedLines <= tableRows) return { table };
  return { ...separators, table: { ...table, rows: divided, doubt } };
}

function asLine(row: Row): Row {
  return isWide(row) ? row : { kind: 'LINE', ...row, cells: row.cells.filter(isFilled) };
}
