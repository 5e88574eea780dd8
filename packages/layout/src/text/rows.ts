import type { Words } from '@deckwright/deck';
import { INK, type Colour, type Frame } from '../frame';
import { MM_PER_PX, TOLERANCE, type Em, type Mm, type Px, type Size } from '../lengths';
import { MIN_FONT_SIZE } from '../options';
import { rankedEnds, type Ends } from './line-ends';
import type { Paragraph, Pen } from './measurer';
import { typedLines } from './typed-lines';
import { measureParts, withEllipsis, wrap, type Line } from './wrap';

const HINT_SCALE = 0.55;
const HINT_COLOUR: Colour = '#555555';

/** `start` is the left, or the right where the text reads from there. */
export type Alignment = 'centre' | 'start';

/** A typed line. */
export interface Block {
  paragraph: Paragraph;
  ranks: Ends[];
  /** The width that it needs to end lines only at the best places, and at any but within words. */
  widestHeld: Em;
  widestWord: Em;
  allWords: Em;
  isHint: boolean;
}

/** A printed line. */
export interface Row {
  line: Line;
  size: Mm;
  isHint: boolean;
}

export function blocksOf(words: Words, pen: Pen, isHint: boolean): Block[] {
  return typedLines(words).map((line) => {
    const paragraph = pen.measurer.shape(line, pen);
    const ranks = rankedEnds(paragraph);
    const parts = ranks.map((ends) => measureParts(paragraph, ends));
    const { widest: widestWord = 0, total: allWords = 0 } = parts.at(-1) ?? {};
    return { paragraph, ranks, widestHeld: parts[0]?.widest ?? 0, widestWord, allWords, isHint };
  });
}

export function sizeOf({ isHint }: Block, fontSize: Px): Mm {
  const smallest = Math.min(fontSize, MIN_FONT_SIZE);
  return MM_PER_PX * (isHint ? Math.max(smallest, fontSize * HINT_SCALE) : fontSize);
}

export function rowsOf(blocks: Block[], fontSize: Px, width: Mm): Row[] {
  const rows: Row[] = [];
  for (const block of blocks) {
    const size = sizeOf(block, fontSize);
    for (const line of wrap(block.paragraph, block.ranks, width / size))
      rows.push({ line, size, isHint: block.isHint });
  }
  return rows;
}

export function baselineOf({ line: { paragraph, start, end }, size }: Row): Mm {
  return paragraph.extent(start, end).ascent * size;
}

function rowHeight({ line: { paragraph, start, end }, size }: Row): Mm {
  const { ascent, descent } = paragraph.extent(start, end);
  return (ascent + descent) * size;
}

export function heightOf(rows: Row[]): Mm {
  return rows.reduce((sum, row) => sum + rowHeight(row), 0);
}

export function widthOf(rows: Row[]): Mm {
  return rows.reduce((widest, { line, size }) => Math.max(widest, line.width * size), 0);
}

/** The rows that the room holds, ending in an ellipsis. */
export function truncate(rows: Row[], room: Size): Row[] {
  const kept: Row[] = [];
  let height = 0;
  for (const row of rows) {
    const isTooTall = height + rowHeight(row) > room.height + TOLERANCE;
    if (isTooTall && kept.length > 0) break;
    // Of a formula that is too tall by itself, only the ellipsis is left.
    kept.push(isTooTall ? { ...row, line: { ...row.line, end: row.line.start } } : row);
    height += rowHeight(row);
    if (isTooTall || widthOf([row]) > room.width + TOLERANCE) break;
  }
  const last = kept.pop();
  if (!last) return [];
  kept.push({ ...last, line: withEllipsis(last.line, room.width / last.size) });
  return kept.length > 1 || heightOf(kept) <= room.height + TOLERANCE ? kept : [];
}

export function drawRows(rows: Row[], { width, height }: Size, pen: Pen, align: Alignment): Frame {
  const shareOnLeft = align === 'centre' ? 0.5 : rows[0]?.line.paragraph.rightToLeft ? 1 : 0;
  let top = 0;
  const items = rows.flatMap((row) => {
    const { paragraph, start, end } = row.line;
    const x = (width - row.line.width * row.size) * shareOnLeft;
    const y = top + baselineOf(row);
    top += rowHeight(row);
    const colour = pen.colour ?? (row.isHint ? HINT_COLOUR : INK);
    return paragraph.draw(start, end, { x, y }, row.size, colour);
  });
  return { width, height, items };
}
