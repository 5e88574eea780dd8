import type { CardShape } from './cards/card-shape';
import type { Frame } from './frame';
import type { Mm } from './lengths';
import type { Duplex } from './options';

/** One side of a sheet of paper, at the paper's size. */
export interface Page extends Frame {
  side: 'front' | 'back';
}

/** Pages are drawn when asked for, so a preview pays for one and a long job holds few. */
export interface PrintDocument {
  title: string;
  /** Null when nothing has a back. */
  duplex: Duplex | null;
  pageCount: number;
  /** Counted from 1. */
  page(number: number): Page;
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
  return { title, duplex: null, pageCount, page: (n) => ({ ...draw(n - 1), side: 'front' }) };
}
