import { Refusal, type Side } from '@deckwright/deck';
import type { SheetPages } from '../document';
import { say } from '../messages';
import type { Duplex } from '../options';

export interface SheetSide {
  /** Counted from 0. */
  sheet: number;
  side: Side;
}

interface Pagination {
  /** Those that print, counted from 0. */
  sheets: number[];
  pageCount: number;
  /** Pages are counted from 1. */
  sideOf(page: number): SheetSide;
  /** The sheet is counted from 1, among those that print. */
  pagesOf(sheet: number): SheetPages;
}

/**
 * Two pages a sheet when backs go on the other side of the paper, and otherwise one.
 * `chosen` sheets are counted from 1.
 */
export function paginate(
  sheetsInGame: number,
  duplex: Duplex | null,
  chosen?: readonly number[],
): Pagination {
  if (chosen?.some((number) => number > sheetsInGame)) {
    throw new Refusal('BAD_USER_INPUT', say.noSuchSheets({ last: sheetsInGame }));
  }
  const sheets = chosen?.map((number) => number - 1) ?? [...Array(sheetsInGame).keys()];
  const oneSided = duplex === null || duplex === 'FOLD';
  const sideOf = (page: number): SheetSide => {
    const index = page - 1;
    const [place, isFront] =
      oneSided || duplex === 'MANUAL'
        ? [index % sheets.length, index < sheets.length]
        : [Math.floor(index / 2), index % 2 === 0];
    return { sheet: sheets[place] ?? 0, side: isFront ? 'front' : 'back' };
  };
  const pagesOf = (sheet: number): SheetPages => {
    if (oneSided) return { front: sheet, back: null };
    if (duplex === 'MANUAL') return { front: sheet, back: sheets.length + sheet };
    return { front: 2 * sheet - 1, back: 2 * sheet };
  };
  return { sheets, pageCount: sheets.length * (oneSided ? 1 : 2), sideOf, pagesOf };
}
