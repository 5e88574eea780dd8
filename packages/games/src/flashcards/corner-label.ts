import { drawLine, MM_PER_PX, place, type Item, type Mm, type Size } from '@deckwright/layout';
import type { Origin } from '../deck/deck';
import type { CardJob } from '../drawing/job';
import { caption } from '../drawing/lettering';
import { GREY } from '../drawing/shapes';

const LINE_HEIGHT = 1.4;

function letterSize({ width, height }: Size): Mm {
  return Math.min(4, Math.max(1.8, Math.min(width, height) / 26));
}

export function labelHeight(card: Size): Mm {
  return LINE_HEIGHT * letterSize(card);
}

/** The card's row and as much of its deck's title as fits, along the foot, clear of the set's mark. */
export function cornerLabel(job: CardJob, origin: Origin, padding: Mm): Item[] {
  const { card, markSize } = job;
  const { row, deckTitle: title = job.title } = origin;
  const pen = { ...job.pen, colour: GREY };
  const [size, height] = [letterSize(card), labelHeight(card)];
  const y = card.height - padding - height;
  const number = drawLine(String(row), { ...pen, bold: true }, size / MM_PER_PX);
  const x = padding + number.width + size / 2;
  const width = card.width - padding - markSize - x;
  return [
    place(number, { x: padding, y: y + (height - number.height) / 2 }),
    ...(width > 2 * size ? [caption(title, pen, size, { x, y, width, height })] : []),
  ];
}
