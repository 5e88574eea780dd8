import { MAX_COLUMNS, MAX_ROWS, tooManyCards, tooManyColumns, tooMuchText } from '../limits';
import { textOf, type Cell, type Row, type Table } from '../table';
import type { TextAllowance } from '../text-allowance';

/** Rows are counted from 1 and columns from 0. Each end is included. */
export interface Merge {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** As many as a spreadsheet has. */
const LAST_COLUMN = 16_383;

const isFilled = (cell: Cell): boolean =>
  textOf(cell).trim() !== '' || (typeof cell !== 'string' && cell.lacksValue === true);

/** Gathers a sheet's cells, and gives its rows as the teacher sees them. */
export class SheetRows {
  private readonly seen: Row[] = [];
  /** Hidden rows too, since a merged cell may start in one. */
  private readonly cellsByRow = new Map<number, Cell[]>();
  private readonly hiddenRows: number[] = [];
  private readonly isColumnHidden = new Uint8Array(LAST_COLUMN + 1);
  private readonly mergesByColumn: Merge[][] = [];
  private mergedPlaces = 0;
  private cells: Cell[] = [];
  private isTooWide = false;
  hasDrawings = false;

  constructor(private readonly allowance: TextAllowance) {}

  hideColumns(first: number, last: number): void {
    this.isColumnHidden.fill(1, Math.max(first, 0), last + 1);
  }

  /** Into the row that the next `endRow` ends. */
  setCell(column: number, cell: Cell, repeats = 1): void {
    if (!isFilled(cell)) return;
    for (let place = column; place < column + repeats && !this.isTooWide; place++) {
      if (this.isColumnHidden[place]) continue;
      if (place < MAX_COLUMNS) this.cells[place] = cell;
      else this.isTooWide = true;
    }
  }

  endRow(number: number, isHidden: boolean, repeats = 1): void {
    const { cells, isTooWide } = this;
    this.cells = [];
    this.isTooWide = false;
    if (isTooWide && !isHidden) throw tooManyColumns(number);
    if (cells.length === 0 || (isHidden && this.cellsByRow.size > 2 * MAX_ROWS)) return;
    this.cellsByRow.set(number, cells);
    for (let copy = 0; copy < repeats && isHidden && this.hiddenRows.length < MAX_ROWS; copy++)
      this.hiddenRows.push(number + copy);
    for (let copy = 0; copy < repeats && !isHidden; copy++) {
      const row = { number: number + copy, cells: copy === 0 ? cells : [...cells] };
      if (this.seen.push(row) > MAX_ROWS) throw tooManyCards();
    }
  }

  merge(merge: Merge): void {
    for (let column = merge.left; column <= Math.min(merge.right, MAX_COLUMNS - 1); column++) {
      if (++this.mergedPlaces > MAX_ROWS * MAX_COLUMNS) throw tooMuchText();
      (this.mergesByColumn[column] ??= []).push(merge);
    }
  }

  /** A merged cell fills its first column, in each of its rows that holds anything else. */
  finish(): Table {
    this.mergesByColumn.forEach((merges, column) => {
      merges.sort((a, b) => a.top - b.top);
      let next = 0;
      for (const { number, cells } of this.seen) {
        while ((merges[next]?.bottom ?? Infinity) < number) next++;
        const merge = merges[next];
        if (!merge || merge.top > number) continue;
        const source = column === merge.left && this.cellsByRow.get(merge.top)?.[column];
        if (source || cells[column]) cells[column] = source || '';
      }
    });
    const rows: Row[] = [];
    for (const row of this.seen) this.allowance.addRow(rows, row);
    return { rows, hiddenRows: this.hiddenRows, hasDrawings: this.hasDrawings };
  }
}
