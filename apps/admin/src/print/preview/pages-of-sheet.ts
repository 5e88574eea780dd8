import type { Duplex } from '../choices/input';

/** The pages of the PDF that print on one sheet. All are counted from 1. */
export function pagesOfSheet(
  sheet: number,
  { sheetCount, pageCount }: { sheetCount: number; pageCount: number },
  duplex: Duplex,
): { front: number; back: number | null } {
  if (pageCount === sheetCount) return { front: sheet, back: null };
  if (duplex === 'MANUAL') return { front: sheet, back: sheetCount + sheet };
  return { front: 2 * sheet - 1, back: 2 * sheet };
}
