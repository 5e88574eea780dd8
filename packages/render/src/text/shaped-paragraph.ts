import type { Colour, Em, Item, Mm, Paragraph, Point, TextStyle } from '@deckwright/layout';
import { EMOJI_BOX } from '../fonts/emoji';
import { loadFont, UNITS_PER_EM } from '../fonts/load-font';
import { findDirections, inVisualOrder } from './directions';
import { itemise, type EmojiSpan } from './itemise';
import { isSimple, lettersOf } from './letters';
import { glyphsBetween, shapeSpan, type ShapedSpan } from './shape-span';
import { findWordEnds } from './word-ends';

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
          x: x + (size * (EMOJI_BOX.advance - EMOJI_BOX.size)) / 2,
          y: origin.y - size * EMOJI_BOX.top,
          size: size * EMOJI_BOX.size,
        };
      }
      const rightToLeft = span.level % 2 === 1;
      const glyphs = glyphsBetween(span, this.text, from, to);
      return { kind: 'glyphs', font: span.font, x, y: origin.y, size, colour, glyphs, rightToLeft };
    });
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

function widthsBefore(length: number, spans: (ShapedSpan | EmojiSpan)[]): Em[] {
  const widths = new Array<Em>(length + 1).fill(0);
  const add = (offset: number, width: Em) =>
    (widths[offset + 1] = (widths[offset + 1] ?? 0) + width);
  for (const span of spans) {
    if ('emoji' in span) add(span.start, EMOJI_BOX.advance);
    else for (const glyph of span.glyphs) add(glyph.offset, glyph.advance / UNITS_PER_EM);
  }
  for (let offset = 0; offset < length; offset++) add(offset, widths[offset] ?? 0);
  return widths;
}

function startsIn(span: ShapedSpan | EmojiSpan): number[] {
  return 'emoji' in span ? [span.start] : span.glyphs.map((glyph) => glyph.offset);
}
