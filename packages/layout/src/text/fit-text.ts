import { hasFormula, type Words } from '@deckwright/deck';
import type { Frame } from '../frame';
import { TOLERANCE, type Px, type Size } from '../lengths';
import { MIN_FONT_SIZE } from '../options';
import { isArticle } from './line-ends';
import type { Measures, Pen } from './measurer';
import {
  baselineOf,
  blocksOf,
  drawRows,
  heightOf,
  rowsOf,
  sizeOf,
  truncate,
  widthOf,
  type Alignment,
  type Block,
  type Row,
} from './rows';

export type { Alignment };

/** Text shrinks as far as this before it breaks a formula, short brackets or a number. */
const SMALLEST_UNBROKEN: Px = 12;
/** Text shrinks to this part of its size so as not to leave an article alone on a line. */
const SHRINK_FOR_ARTICLE = 0.7;
/** Half a formula is wrong maths, so a formula goes below the usual floor, as far as this. */
const SMALLEST_UNCUT: Px = 4;

export interface FittedText extends Measures {
  draw(): Frame;
}

interface Setting {
  fontSize: Px;
  rows: Row[];
}

/**
 * Wraps a face's words and its hint, going down from `startSize` a pixel at a time until no word is
 * wider than the room and the lines are no taller. At the floor, words may break and the rest is cut.
 */
export function fitText(
  words: Words & { hint?: string },
  room: Size,
  pen: Pen,
  startSize: Px,
  align: Alignment = 'centre',
): FittedText {
  const { text, html, hint = '' } = words;
  const { typeface, language, bold, italic, rightToLeft, recall } = pen;
  let shaped: Block[] | undefined;
  const blocks = (): Block[] =>
    (shaped ??= [
      ...blocksOf(words, pen, false),
      ...blocksOf({ text: hint }, bold ? { ...pen, bold: false } : pen, true),
    ]);
  const measure = (): Measures => measured(blocks(), room, startSize, words);
  const style = [typeface, language, bold, italic, rightToLeft];
  const setting = [room.width, room.height, startSize, style, text.length, html?.length];
  const measures = recall?.(`${setting.join()},${html ?? text}${hint}`, measure) ?? measure();
  const { width, height, fontSize, truncated, baseline } = measures;
  return {
    width,
    height,
    fontSize,
    truncated,
    baseline,
    rightToLeft: measures.rightToLeft,
    draw: () => {
      const rows = rowsOf(blocks(), fontSize, room.width);
      return drawRows(truncated ? truncate(rows, room) : rows, measures, pen, align);
    },
  };
}

interface Search {
  from: Px;
  to: Px;
  /** Whether a line may end inside a formula, short brackets or a number. */
  mayBreak: boolean;
  mayStrand: boolean;
}

function largest(
  blocks: Block[],
  room: Size,
  { from, to, mayBreak, mayStrand }: Search,
): Setting | undefined {
  for (let fontSize = Math.floor(from); fontSize >= to; fontSize--) {
    if (cannotFit(blocks, fontSize, room, mayBreak)) continue;
    const rows = rowsOf(blocks, fontSize, room.width);
    const fits = heightOf(rows) <= room.height + TOLERANCE;
    if (fits && (mayStrand || !strandsArticle(rows))) return { fontSize, rows };
  }
  return undefined;
}

function measured(blocks: Block[], room: Size, from: Px, words: Words): Measures {
  const unbroken =
    blocks.some(({ ranks }) => ranks.length > 1) &&
    largest(blocks, room, { from, to: SMALLEST_UNBROKEN, mayBreak: false, mayStrand: true });
  const setting =
    unbroken ||
    largest(blocks, room, { from, to: MIN_FONT_SIZE + 1, mayBreak: true, mayStrand: true });
  if (!setting) return atTheFloor(blocks, room, words);
  if (!strandsArticle(setting.rows)) return measuresOf(setting);
  const to = Math.max(SMALLEST_UNBROKEN, setting.fontSize * SHRINK_FOR_ARTICLE);
  const smaller = { from: setting.fontSize - 1, to, mayBreak: !unbroken, mayStrand: false };
  return measuresOf(largest(blocks, room, smaller) ?? setting);
}

function measuresOf({ fontSize, rows }: Setting, truncated = false): Measures {
  const [first] = rows;
  const baseline = first ? baselineOf(first) : 0;
  const rightToLeft = first?.line.paragraph.rightToLeft ?? false;
  return {
    width: widthOf(rows),
    height: heightOf(rows),
    fontSize,
    truncated,
    baseline,
    rightToLeft,
  };
}

function atTheFloor(blocks: Block[], room: Size, words: Words): Measures {
  for (let fontSize = MIN_FONT_SIZE; ; fontSize--) {
    const rows = rowsOf(blocks, fontSize, room.width);
    // A formula, or characters under one reading, cannot break between letters as a word can.
    const isTooWide = words.html !== undefined && widthOf(rows) > room.width + TOLERANCE;
    if (!isTooWide && heightOf(rows) <= room.height + TOLERANCE)
      return measuresOf({ fontSize, rows });
    if (fontSize === SMALLEST_UNCUT || !(isTooWide || hasFormula(words)))
      return measuresOf({ fontSize, rows: truncate(rows, room) }, true);
  }
}

/** Rules a size out without wrapping: a part is too wide, or the words alone cover too much. */
function cannotFit(blocks: Block[], fontSize: Px, room: Size, mayBreak: boolean): boolean {
  let area = 0;
  for (const block of blocks) {
    const size = sizeOf(block, fontSize);
    // The brackets of a hint are no reason to shrink the words above it.
    const widest = mayBreak || block.isHint ? block.widestWord : block.widestHeld;
    if (widest * size > room.width) return true;
    area += block.allWords * (block.paragraph.ascent + block.paragraph.descent) * size * size;
  }
  return area > room.width * (room.height + TOLERANCE);
}

function strandsArticle(rows: Row[]): boolean {
  return rows.some(
    ({ line: { paragraph, start, end }, isHint }) =>
      !isHint && end < paragraph.text.length && isArticle(paragraph.text.slice(start, end)),
  );
}
