import type { CardShape } from '../cards/card-shape';
import { PAPERS, type PrintOptions } from '../options';
import { frontPosition, type Position } from './mirror';
import { countAlong } from './pack-grid';
import { packSheet } from './pack-sheet';
import { boundsOf } from './slot';

/** Kept free above and below, so that the label prints. */
const LABEL_ROOM = 8;

/** Upright rows of cards with one cut between neighbours. Every other triangle stands on its point. */
export function packTogether(card: CardShape, folded: boolean, options: PrintOptions): Position[] {
  const { width, height, outline } = card;
  const paper = PAPERS[options.paper];
  const isTriangle = typeof outline === 'object' && outline.length === 3;
  const step = isTriangle ? width / 2 : width;
  const columns = countAlong(paper.width - 2 * options.margin - width, step) + 1;
  const rows = countAlong(paper.height - 2 * Math.max(options.margin, LABEL_ROOM), height);
  if (folded || options.bleed > 0 || columns < 1 || rows < 1) {
    return packSheet(card, folded, { ...options, packing: 'DENSE' }).map(frontPosition);
  }
  const places = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    // Slanting cuts then run straight on from row to row.
    const angle = isTriangle && (column + row) % 2 === 1 ? 180 : 0;
    return { x: column * step, y: row * height, width, height, angle };
  });
  const block = boundsOf(places);
  const [left, top] = [(paper.width - block.width) / 2, (paper.height - block.height) / 2];
  return places.map((place) => ({ ...place, x: left + place.x, y: top + place.y }));
}
