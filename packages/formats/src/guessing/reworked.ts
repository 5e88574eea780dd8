import type { ColumnRoles } from '../reading';
import { columnCount, type Cell, type Row, type Table } from '../table';

/** A table whose sides are not its cells as they stand, with columns that hold them. */
export interface Reworked {
  table: Table & { roles: Partial<ColumnRoles> };
  /** A column that is about as likely to be the back. */
  otherBack?: number;
}

export function withCell(row: Row, column: number, cell: Cell = ''): Row {
  const cells = [...row.cells];
  cells[column] = cell;
  return { ...row, cells: Array.from(cells, (one = '') => one) };
}

export function firstFreeColumn({ rows, columnNames = [] }: Table): number {
  return Math.max(columnCount(rows), columnNames.length);
}
