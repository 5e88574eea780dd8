import type { CardShape } from './cards/card-shape';
import type { Frame } from './frame';
import type { Mm } from './lengths';
import type { Duplex } from './options';

/** Pages are drawn when asked for, so a preview pays for one and a long job holds few. */
export interface PrintDocument {
  title: string;
  /** Null when nothing has a back. */
  duplex: Duplex | null;
  pageCount: number;
  /** One side of a sheet, at the paper's size. Counted from 1. */
  page(number: number): Frame;
}

/** Frames at the card's trimmed size. A background may run out into the bleed. */
export interface CardFrames {
  front: Frame;
  back?: Frame;
}

export interface CardDocument extends PrintDocument {
  cardsPerSheet: number;
  sheetCount: number;
  shape: CardShape;
  bleed: Mm;
  cardCount: number;
  /** Counted from 0. */
  card(index: number): CardFrames;
}

/** A one-sided document, such as a key, from frames of the paper's size counted from 0. */
export function documentOfPages(
  title: string,
  pageCount: number,
  draw: (index: number) => Frame,
): PrintDocument {
  return { title, duplex: null, pageCount, page: (n) => draw(n - 1) };
}
