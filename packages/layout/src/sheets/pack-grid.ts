import { TOLERANCE, type Mm, type Size } from '../lengths';
import type { Slot } from './slot';

/** `N = floor(W / (w + g)) × floor(H / (h + g))` slots, row by row from the top left corner. */
export function packGrid(room: Size, piece: Size, gutter: Mm, turned = false): Slot[] {
  const width = turned ? piece.height : piece.width;
  const height = turned ? piece.width : piece.height;
  const columns = countAlong(room.width, width + gutter);
  const rows = countAlong(room.height, height + gutter);
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: (index % columns) * (width + gutter),
    y: Math.floor(index / columns) * (height + gutter),
    width,
    height,
    turned,
  }));
}

export function countAlong(room: Mm, length: Mm): number {
  return Math.floor((room + TOLERANCE) / length);
}
