import { TEXT_COLOURS } from '@deckwright/deck';
import {
  rectanglePath,
  type Colour,
  type Em,
  type Extent,
  type Item,
  type Mm,
  type Paragraph,
  type Point,
  type TextStyle,
} from '@deckwright/layout';
import { EMOJI_BOX } from '../fonts/emoji';
import { loadFont, UNITS_PER_EM } from '../fonts/load-font';
import { inVisualOrder } from './directions';
import { isSimple } from './letters';
import { letterEndsOf, piecesBetween, placePieces, type Piece, type PlacedPiece } from './pieces';
import { placeReadings, type PlacedReading } from './readings';
import { glyphsBetween, type ShapedSpan } from './shape-span';
import { formattedSpans, plainSpans, type AnySpan } from './shape-spans';
import { findWordEnds } from './word-ends';

const UNDERLINE = { top: 0.13, thickness: 0.06 };
/** How far a line's ascent lies above its tallest characters. */
const HEADROOM: Em = 0.05;

/** As much of a span as has one look and lies on one line. */
interface Part {
  span: AnySpan;
  piece?: PlacedPiece;
  level: number;
  from: number;
  to: number;
}

export class ShapedParagraph implements Paragraph {
  readonly rightToLeft: boolean;
  readonly wordEnds: number[];
  readonly formulaEnds: Paragraph['formulaEnds'];
  // Lines are 1.2 em apart, with capitals in the middle, unless marks stack higher or lower.
  ascent = 0.95;
  descent = 0.25;
  overhang = 0;
  private readonly spans: AnySpan[];
  /** Absent for plain text. */
  private readonly pieces?: PlacedPiece[];
  private readonly readings?: PlacedReading[];
  /** From the line's baseline to that of its readings. */
  private readonly readingRise: Em = 0;
  /** The width of the text before each offset. */
  private widths: Em[];
  private letters?: number[];

  /** The pieces of formatted text spell out `text`. */
  constructor(
    readonly text: string,
    private readonly style: TextStyle,
    pieces?: readonly Piece[],
  ) {
    this.pieces = pieces && placePieces(pieces);
    const { spans, rightToLeft } = this.pieces
      ? formattedSpans(text, style, this.pieces)
      : plainSpans(text, style);
    [this.spans, this.rightToLeft] = [spans, rightToLeft];
    this.widths = widthsBefore(text.length, spans);
    for (const span of spans) if ('glyphs' in span) this.makeRoomForInk(span);
    if (this.pieces?.some(({ reading }) => reading)) {
      this.readings = placeReadings(this.pieces, (start, end) => this.width(start, end));
      this.readingRise = this.makeRoomForReadings(this.readings);
    }
    if (this.pieces?.some(({ role }) => role === 'formula')) {
      const after = (gap: Piece['role']): number[] =>
        this.pieces?.filter(({ role }) => role === gap).map(({ end }) => end) ?? [];
      this.formulaEnds = { relation: after('relation'), operator: after('operator') };
    }
    this.wordEnds = findWordEnds(text);
    if (this.wordEnds.length > 1 && (pieces || !isSimple(text))) {
      // A space can carry a mark, or lie in a formula or under a reading, and is then no gap.
      const letterEnds = new Set(this.letterEnds());
      this.wordEnds = this.wordEnds.filter((end) => letterEnds.has(end));
    }
  }

  letterEnds(): number[] {
    if (!this.letters) {
      // A ligature is one glyph for several letters, and cannot be parted either.
      const starts = new Set(this.spans.flatMap(startsIn));
      for (const { start, end, role } of this.pieces ?? []) {
        if (role === 'shifted' && this.text[start - 1] !== ' ') starts.delete(start);
        if (role === 'relation' || role === 'operator') [start, end].map((at) => starts.delete(at));
      }
      for (const { start, end } of this.readings ?? [])
        for (let at = start + 1; at < end; at++) starts.delete(at);
      starts.add(this.text.length);
      this.letters = letterEndsOf(this.text).filter((offset) => starts.has(offset));
    }
    return this.letters;
  }

  width(start: number, end: number): Em {
    return (this.widths[end] ?? 0) - (this.widths[start] ?? 0);
  }

  extent(start: number, end: number): Extent {
    if (!this.pieces) return this;
    let { ascent, descent } = this;
    for (const piece of this.pieces) {
      if (!piece.figure || piece.start < start || piece.start >= end) continue;
      ascent = Math.max(ascent, piece.figure.ascent);
      descent = Math.max(descent, piece.figure.descent);
      if (piece.marks.underline)
        descent = Math.max(descent, underlineTop(piece) + UNDERLINE.thickness);
    }
    return { ascent, descent };
  }

  cutShort(start: number, end: number): Paragraph {
    const style = { ...this.style, rightToLeft: this.rightToLeft };
    const ellipsis = { text: '…', marks: {} };
    const pieces = this.pieces && [...piecesBetween(this.pieces, start, end), ellipsis];
    return new ShapedParagraph(this.text.slice(start, end) + ellipsis.text, style, pieces);
  }

  draw(start: number, end: number, origin: Point, size: Mm, ink: Colour): Item[] {
    const items: Item[] = [];
    const parts = inVisualOrder(this.partsBetween(start, end));
    let x = origin.x;
    for (const [index, part] of parts.entries()) {
      const { piece, from, to } = part;
      const colour = piece?.marks.colour ? TEXT_COLOURS[piece.marks.colour] : ink;
      const above = piece?.reading && this.readings?.find(({ figure }) => figure === piece.reading);
      let [indent, width] = [0, this.width(from, to)];
      if (above) {
        // The widths have the padding at the first and last letters, which may not be the outermost.
        const [isLeftmost, isRightmost] = [-1, 1].map(
          (step) => parts[index + step]?.piece?.reading !== above.figure,
        );
        const counted = [from === above.start, to === above.end].filter(Boolean).length;
        width += ([isLeftmost, isRightmost].filter(Boolean).length - counted) * above.padding;
        if (isLeftmost) {
          indent = above.padding;
          const spare = this.width(above.start, above.end) - above.figure.width;
          const point = { x: x + (spare / 2) * size, y: origin.y - this.readingRise * size };
          items.push(...above.figure.draw(point, size, colour));
        }
      }
      items.push(...this.drawPart(part, { x: x + indent * size, y: origin.y }, size, colour));
      if (piece?.marks.underline) {
        const y = origin.y + underlineTop(piece) * size;
        const line = { x, y, width: width * size, height: UNDERLINE.thickness * size };
        items.push({ kind: 'shape', path: rectanglePath(line), fill: colour });
      }
      x += width * size;
    }
    return items;
  }

  private partsBetween(start: number, end: number): Part[] {
    const parts: Part[] = [];
    for (const span of this.spans) {
      const [first, last] = [Math.max(start, span.start), Math.min(end, span.end)];
      if (first >= last) continue;
      for (const piece of this.pieces ?? [undefined]) {
        const [from, to] = [Math.max(first, piece?.start ?? 0), Math.min(last, piece?.end ?? last)];
        if (from < to) parts.push({ span, piece, level: span.level, from, to });
      }
    }
    return parts;
  }

  private drawPart({ span, from, to }: Part, { x, y }: Point, size: Mm, colour: Colour): Item[] {
    if ('figure' in span) return span.figure.draw({ x, y }, size, colour);
    if ('emoji' in span) {
      return [
        {
          kind: 'emoji',
          name: span.emoji,
          text: this.text.slice(from, to),
          x: x + (size * (EMOJI_BOX.advance - EMOJI_BOX.size)) / 2,
          y: y - size * EMOJI_BOX.top,
          size: size * EMOJI_BOX.size,
        },
      ];
    }
    const rightToLeft = span.level % 2 === 1;
    const glyphs = glyphsBetween(span, this.text, from, to);
    return [{ kind: 'glyphs', font: span.font, x, y, size, colour, glyphs, rightToLeft }];
  }

  /** Every line gets the room, so that lines stay evenly apart. Gives the rise of the readings. */
  private makeRoomForReadings(readings: PlacedReading[]): Em {
    const figures = readings.map(({ figure }) => figure);
    const tallest = Math.max(...readings.map(({ start, end }) => this.extent(start, end).ascent));
    const rise = tallest - HEADROOM + Math.max(...figures.map(({ descent }) => descent));
    this.ascent = rise + Math.max(...figures.map(({ ascent }) => ascent)) + HEADROOM;
    this.widths = this.widths.map((width, offset) =>
      readings.reduce(
        (sum, { start, end, padding }) => sum + padding * (+(offset > start) + +(offset >= end)),
        width,
      ),
    );
    return rise;
  }

  private makeRoomForInk({ font, glyphs }: ShapedSpan): void {
    const { metrics } = loadFont(font);
    // The room that the current cluster takes on the line.
    let [cluster, left, right] = [-1, 0, 0];
    for (const glyph of glyphs) {
      if (glyph.offset !== cluster) {
        cluster = glyph.offset;
        left = right;
        right += this.width(cluster, cluster + 1);
      }
      const ink = metrics(glyph.id);
      const x = glyph.x / UNITS_PER_EM;
      const y = glyph.y / UNITS_PER_EM;
      this.ascent = Math.max(this.ascent, y + ink.top);
      this.descent = Math.max(this.descent, -y - ink.bottom);
      this.overhang = Math.max(this.overhang, left - x - ink.left, x + ink.right - right);
    }
  }
}

function underlineTop(piece: Piece): Em {
  return Math.max(UNDERLINE.top, piece.underlineTop ?? 0);
}

function widthsBefore(length: number, spans: AnySpan[]): Em[] {
  const widths = new Array<Em>(length + 1).fill(0);
  const add = (offset: number, width: Em) =>
    (widths[offset + 1] = (widths[offset + 1] ?? 0) + width);
  for (const span of spans) {
    if ('emoji' in span) add(span.start, EMOJI_BOX.advance);
    else if ('figure' in span) add(span.start, span.figure.width);
    else for (const glyph of span.glyphs) add(glyph.offset, glyph.advance / UNITS_PER_EM);
  }
  for (let offset = 0; offset < length; offset++) add(offset, widths[offset] ?? 0);
  return widths;
}

function startsIn(span: AnySpan): number[] {
  return 'glyphs' in span ? span.glyphs.map((glyph) => glyph.offset) : [span.start];
}
