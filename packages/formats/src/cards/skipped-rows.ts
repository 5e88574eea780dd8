import type { SkippedRows, SkipReason } from '../reading';
import { filledCells, type Row } from '../table';

const EXCERPT_LENGTH = 60;

export function excerpt(text: string): string {
  return text.slice(0, EXCERPT_LENGTH).toWellFormed();
}

/** Gives every row that makes no card its reason. */
export function listSkippedRows(
  rows: Row[],
  otherRows: Map<Row, SkipReason>,
  withCards: Set<Row>,
): SkippedRows[] {
  return rows.flatMap((row, index) => {
    const skipped: SkippedRows[] = [];
    const before = rows[index - 1] ?? row;
    const firstEmpty = (before.lastNumber ?? before.number) + 1;
    if (firstEmpty < row.number) {
      skipped.push({ firstRow: firstEmpty, lastRow: row.number - 1, reason: 'EMPTY', text: '' });
    }
    if (!withCards.has(row)) {
      skipped.push({
        firstRow: row.number,
        lastRow: row.lastNumber ?? row.number,
        reason: otherRows.get(row) ?? row.unprintable ?? 'NOTHING_IN_COLUMNS',
        text: excerpt(filledCells(row).join(' · ')),
      });
    }
    return skipped;
  });
}
