import type { Colour, Em, Item, Mm, Paragraph, Point, TextStyle } from '@deckwright/layout';
import { loadFont } from '../fonts/load-font';
import { findDirections, inVisualOrder } from './directions';
import { itemise, type EmojiSpan } from './itemise';
import { isSimple, lettersOf } from './letters';
import { shapeSpan, type ShapedGlyph, type ShapedSpan } from './shape-span';
import { findWordEnds } from './word-ends';

/** An emoji is centred on the line, with a little air on either side. */
const EMOJI = { size: 1.1, advance: 1.2, top: 0.9 } as const satisfies Record<string, Em>;

export class ShapedParagraph implements Paragraph {
  readonly rightToLeft: boolean;
  readonly wordEnds: number[];
  // Lines are 1.2 em apart, with capitals in the middle, unless marks stack higher or lower.
  ascent = 0.95;
  descent = 0.25;
  overhang = 0;
  private readonly spans: (ShapedSpan | EmojiSpan)[];
  /** The width of the text before each offset. */
  private readonly widths: Em[];
  private letters?: number[];

  constructor(
    readonly text: string,
    style: TextStyle,
  ) {
    const directions = findDirections(text, style.rightToLeft);
    this.rightToLeft = directions.rightToLeft;
    this.spans = itemise(text, style, directions).map((span) =>
      'emoji' in span ? span : shapeSpan(text, span, style),
    );
    this.widths = widthsBefore(text.length, this.spans);
    for (const span of this.spans) if ('glyphs' in span) this.makeRoomForInk(span);
    this.wordEnds = findWordEnds(text);
    if (this.wordEnds.length > 1 && !isSimple(text)) {
      // A space can carry a mark, and is then no gap between words.
      const letterEnds = new Set(this.letterEnds());
      this.wordEnds = this.wordEnds.filter((end) => letterEnds.has(end));
    }
  }

  letterEnds(): number[] {
    if (!this.letters) {
      // A ligature is one glyph for several letters, and cannot be parted either.
      const starts = new Set(this.spans.flatMap(startsIn)).add(this.text.length);
      let end = 0;
      const ends = lettersOf(this.text).map((letter) => (end += letter.length));
      this.letters = ends.filter((offset) => starts.has(offset));
    }
    return this.letters;
  }

  width(start: number, end: number): Em {
    return (this.widths[end] ?? 0) - (this.widths[start] ?? 0);
  }

  draw(start: number, end: number, origin: Point, size: Mm, colour: Colour): Item[] {
    const onLine = this.spans.filter((span) => span.start < end && span.end > start);
    let pen = origin.x;
    return inVisualOrder(onLine).map((span): Item => {
      const [from, to] = [Math.max(start, span.start), Math.min(end, span.end)];
      const x = pen;
      pen += this.width(from, to) * size;
      if ('emoji' in span) {
        return {
          kind: 'emoji',
          name: span.emoji,
          text: this.text.slice(from, to),
          x: x + (size * (EMOJI.advance - EMOJI.size)) / 2,
          y: origin.y - size * EMOJI.top,
          size: size * EMOJI.size,
        };
      }
      const rightToLeft = span.level % 2 === 1;
      const skipped = rightToLeft ? this.width(to, span.end) : this.width(span.start, from);
      const glyphs = glyphsBetween(span, from, to, skipped);
      return { kind: 'glyphs', font: span.font, x, y: origin.y, size, colour, glyphs, rightToLeft };
    });
  }

  private makeRoomForInk({ font, glyphs }: ShapedSpan): void {
    const { metrics } = loadFont(font);
    let left = 0;
    let right = 0;
    for (const glyph of glyphs) {
      if (glyph.text !== '') {
        left = right;
        right = left + this.width(glyph.offset, glyph.offset + 1);
      }
      const ink = metrics(glyph.id);
      this.ascent = Math.max(this.ascent, ink.top - glyph.y);
      this.descent = Math.max(this.descent, glyph.y - ink.bottom);
      this.overhang = Math.max(
        this.overhang,
        left - glyph.x - ink.left,
        glyph.x + ink.right - right,
      );
    }
  }
}

function widthsBefore(length: number, spans: (ShapedSpan | EmojiSpan)[]): Em[] {
  const widths = new Array<Em>(length + 1).fill(0);
  const add = (offset: number, width: Em) =>
    (widths[offset + 1] = (widths[offset + 1] ?? 0) + width);
  for (const span of spans) {
    if ('emoji' in span) add(span.start, EMOJI.advance);
    else for (const glyph of span.glyphs) add(glyph.offset, glyph.advance);
  }
  for (let offset = 0; offset < length; offset++) add(offset, widths[offset] ?? 0);
  return widths;
}

function startsIn(span: ShapedSpan | EmojiSpan): number[] {
  return 'emoji' in span ? [span.start] : span.glyphs.map((glyph) => glyph.offset);
}

function glyphsBetween(span: ShapedSpan, from: number, to: number, skipped: Em): ShapedGlyph[] {
  if (from === span.start && to === span.end) return span.glyphs;
  return span.glyphs
    .filter((glyph) => glyph.offset >= from && glyph.offset < to)
    .map((glyph) => ({ ...glyph, x: glyph.x - skipped }));
}
