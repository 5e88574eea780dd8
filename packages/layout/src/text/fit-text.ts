import { INK, type Colour, type Frame } from '../frame';
import { MM_PER_PX, TOLERANCE, type Mm, type Px, type Size } from '../lengths';
import { MIN_FONT_SIZE } from '../options';
import type { Paragraph, Pen } from './measurer';
import { shapeParagraphs, widestWord, withEllipsis, wrap, type Line } from './wrap';

const HINT_SCALE = 0.55;
const HINT_COLOUR: Colour = '#555555';

/** Its size is that of the lines, which is seldom all the room offered. */
export interface FittedText extends Size {
  fontSize: Px;
  truncated: boolean;
  /** The lines, centred on one another. */
  draw(): Frame;
}

interface Block {
  paragraph: Paragraph;
  isHint: boolean;
}

interface Row {
  line: Line;
  size: Mm;
  isHint: boolean;
}

/**
 * Wraps text and its hint, going down from `startSize` a pixel at a time until no word is wider
 * than the room and the lines are no taller. At the floor, words may break and the rest is cut.
 */
export function fitText(
  { text, hint = '' }: { text: string; hint?: string },
  room: Size,
  pen: Pen,
  startSize: Px,
): FittedText {
  const blocks: Block[] = [
    ...shapeParagraphs(text, pen).map((paragraph) => ({ paragraph, isHint: false })),
    ...shapeParagraphs(hint, { ...pen, bold: false }).map((paragraph) => ({
      paragraph,
      isHint: true,
    })),
  ];
  const words = blocks.map(({ paragraph, isHint }) => ({ width: widestWord(paragraph), isHint }));

  for (let fontSize = Math.floor(startSize); fontSize > MIN_FONT_SIZE; fontSize--) {
    if (words.some((word) => word.width * sizeOf(word, fontSize) > room.width)) continue;
    const rows = rowsOf(blocks, fontSize, room.width);
    if (heightOf(rows) <= room.height + TOLERANCE) return fitted(rows, fontSize, false, pen);
  }
  const rows = rowsOf(blocks, MIN_FONT_SIZE, room.width);
  const truncated = heightOf(rows) > room.height + TOLERANCE;
  return fitted(truncated ? truncate(rows, room, pen) : rows, MIN_FONT_SIZE, truncated, pen);
}

function sizeOf({ isHint }: { isHint: boolean }, fontSize: Px): Mm {
  return MM_PER_PX * (isHint ? Math.max(MIN_FONT_SIZE, fontSize * HINT_SCALE) : fontSize);
}

function rowsOf(blocks: Block[], fontSize: Px, width: Mm): Row[] {
  return blocks.flatMap((block) => {
    const size = sizeOf(block, fontSize);
    return wrap(block.paragraph, width / size).map((line) => ({
      line,
      size,
      isHint: block.isHint,
    }));
  });
}

function rowHeight({ line: { paragraph }, size }: Row): Mm {
  return (paragraph.ascent + paragraph.descent) * size;
}

function heightOf(rows: Row[]): Mm {
  return rows.reduce((sum, row) => sum + rowHeight(row), 0);
}

function truncate(rows: Row[], room: Size, pen: Pen): Row[] {
  let height = 0;
  const kept = rows.filter((row) => (height += rowHeight(row)) <= room.height + TOLERANCE);
  const last = kept.pop();
  if (!last) return [];
  const rowPen = last.isHint ? { ...pen, bold: false } : pen;
  return [...kept, { ...last, line: withEllipsis(last.line, room.width / last.size, rowPen) }];
}

function fitted(rows: Row[], fontSize: Px, truncated: boolean, pen: Pen): FittedText {
  const width = rows.reduce((widest, { line, size }) => Math.max(widest, line.width * size), 0);
  const height = heightOf(rows);
  const draw = (): Frame => {
    let top = 0;
    const items = rows.flatMap((row) => {
      const { paragraph, start, end } = row.line;
      const x = (width - row.line.width * row.size) / 2;
      const y = top + paragraph.ascent * row.size;
      top += rowHeight(row);
      const colour = pen.colour ?? (row.isHint ? HINT_COLOUR : INK);
      return paragraph.draw(start, end, { x, y }, row.size, colour);
    });
    return { width, height, items };
  };
  return { width, height, fontSize, truncated, draw };
}
