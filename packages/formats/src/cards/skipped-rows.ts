import type { SkippedRows, SkipReason } from '../reading';
import { filledCells, type Row, type Table } from '../table';

const EXCERPT_LENGTH = 60;

export function excerpt(text: string): string {
  return text.slice(0, EXCERPT_LENGTH).toWellFormed();
}

/** Gives every row that makes no card its reason. */
export function listSkippedRows(
  { rows, hiddenRows = [] }: Table,
  otherRows: Map<Row, SkipReason>,
  withCards: Set<Row>,
): SkippedRows[] {
  const all: (Omit<SkippedRows, 'reason'> & { reason?: SkipReason })[] = [
    ...rows.map((row) => ({
      firstRow: row.number,
      lastRow: row.lastNumber ?? row.number,
      ...(withCards.has(row)
        ? { text: '' }
        : {
            reason: otherRows.get(row) ?? row.unprintable ?? 'NOTHING_IN_COLUMNS',
            text: excerpt(filledCells(row).join(' · ').replace(/^#+ /, '')),
          }),
    })),
    ...runsOfHidden(hiddenRows),
  ].sort((a, b) => a.firstRow - b.firstRow);

  const skipped: SkippedRows[] = [];
  let firstEmpty = all[0]?.firstRow ?? 0;
  for (const { reason, ...run } of all) {
    if (firstEmpty < run.firstRow)
      skipped.push({ firstRow: firstEmpty, lastRow: run.firstRow - 1, reason: 'EMPTY', text: '' });
    if (reason) skipped.push({ ...run, reason });
    // A card's lines may lie round a note.
    firstEmpty = Math.max(firstEmpty, run.lastRow + 1);
  }
  return skipped;
}

function runsOfHidden(numbers: number[]): SkippedRows[] {
  const runs: SkippedRows[] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.lastRow === number - 1) last.lastRow = number;
    else runs.push({ firstRow: number, lastRow: number, reason: 'HIDDEN', text: '' });
  }
  return runs;
}
