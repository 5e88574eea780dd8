import type { Glyph, TextStyle } from '@deckwright/layout';
import { Buffer, Direction, shape } from 'harfbuzzjs';
import { fontName } from '../fonts/families';
import { loadFont, UNITS_PER_EM } from '../fonts/load-font';
import type { Span, TextSpan } from './itemise';

/** In `UNITS_PER_EM` from the span's left end, y running up: whole numbers are cheap to keep. */
interface ShapedGlyph {
  id: number;
  /** Where its cluster's characters start in the paragraph. */
  offset: number;
  x: number;
  y: number;
  advance: number;
}

export interface ShapedSpan extends Span {
  font: string;
  /** From left to right. */
  glyphs: ShapedGlyph[];
}

const buffer = new Buffer();

/** HarfBuzz is given the whole paragraph, so that letters join across the ends of a span. */
export function shapeSpan(text: string, span: TextSpan, style: TextStyle): ShapedSpan {
  const { start, end, level } = span;
  const font = fontName(span.family, style);
  buffer.clearContents();
  buffer.addText(text, start, end - start);
  buffer.setDirection(level % 2 === 1 ? Direction.RTL : Direction.LTR);
  // Left unset, the language would be guessed from the server's locale.
  buffer.setLanguage(style.language || 'und');
  buffer.guessSegmentProperties();
  shape(loadFont(font).shaper, buffer);

  const infos = buffer.getGlyphInfos();
  let pen = 0;
  const glyphs = buffer.getGlyphPositions().map(({ xAdvance, xOffset, yOffset }, index) => {
    const info = infos[index];
    const x = pen + xOffset;
    pen += xAdvance;
    return {
      id: info?.codepoint ?? 0,
      offset: info?.cluster ?? start,
      x,
      y: yOffset,
      advance: xAdvance,
    };
  });
  return { start, end, level, font, glyphs };
}

/** The glyphs for part of a span's text, from that part's own left end. */
export function glyphsBetween(span: ShapedSpan, text: string, from: number, to: number): Glyph[] {
  const { glyphs } = span;
  const onwards = span.level % 2 === 1 ? -1 : 1;
  const part: Glyph[] = [];
  let skipped = 0;
  glyphs.forEach(({ id, offset, x, y, advance }, index) => {
    if (offset < from || offset >= to) {
      skipped += advance;
      return;
    }
    let next = index;
    while (glyphs[next]?.offset === offset) next += onwards;
    const startsCluster = index === 0 || glyphs[index - 1]?.offset !== offset;
    part.push({
      id,
      x: (x - skipped) / UNITS_PER_EM,
      y: (0 - y) / UNITS_PER_EM,
      advance: advance / UNITS_PER_EM,
      text: startsCluster ? text.slice(offset, glyphs[next]?.offset ?? span.end) : '',
    });
  });
  return part;
}
