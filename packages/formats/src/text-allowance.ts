import { MAX_CHARACTERS_IN_ALL, MAX_ROWS_IN_ALL, tooMuchText } from './limits';
import { addRow, type Row } from './table';

/** Formatted text is parsed again to be cleaned, which costs about this much more. */
const WEIGHT_OF_MARKUP = 4;

/** Merged and repeated cells cost a file nothing, so its size does not bound what it reads as. */
export class TextAllowance {
  private characters = MAX_CHARACTERS_IN_ALL;
  private rows = MAX_ROWS_IN_ALL;

  addRow(rows: Row[], row: Row): void {
    row.cells.forEach((cell) => {
      this.characters -=
        typeof cell === 'string'
          ? cell.length
          : cell.text.length + WEIGHT_OF_MARKUP * (cell.html?.length ?? 0);
    });
    if (this.characters < 0) throw tooMuchText();
    const before = rows.length;
    addRow(rows, row);
    if (rows.length > before && --this.rows < 0) throw tooMuchText();
  }
}
