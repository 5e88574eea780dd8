import type { Duplex } from '../options';

export interface SheetSide {
  /** Counted from 0. */
  sheet: number;
  side: 'front' | 'back';
}

interface Pagination {
  sheetCount: number;
  pageCount: number;
  /** Pages are counted from 1. */
  sideOf(page: number): SheetSide;
}

/** `P = 2 × ceil(n / N)` pages when backs go on the other side of the paper, else half that. */
export function paginate(cardCount: number, perSheet: number, duplex: Duplex | null): Pagination {
  const sheetCount = Math.ceil(cardCount / perSheet);
  const oneSided = duplex === null || duplex === 'FOLD';
  const sideOf = (page: number): SheetSide => {
    const index = page - 1;
    if (oneSided || duplex === 'MANUAL') {
      return { sheet: index % sheetCount, side: index < sheetCount ? 'front' : 'back' };
    }
    return { sheet: Math.floor(index / 2), side: index % 2 === 0 ? 'front' : 'back' };
  };
  return { sheetCount, pageCount: oneSided ? sheetCount : 2 * sheetCount, sideOf };
}
