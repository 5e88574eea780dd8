import type { Glyph, TextStyle } from '@deckwright/layout';
import { Buffer, Direction, Feature, shape } from 'harfbuzzjs';
import { fontName } from '../fonts/families';
import { loadFont, UNITS_PER_EM, type LoadedFont } from '../fonts/load-font';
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

/** Between a digit and the dot or bar above it. */
const ABOVE_DIGIT = 0.07;

/**
 * HarfBuzz is given the whole paragraph, so that letters join across the ends of a span. No optional
 * ligature crosses one of the `seams`, where the colour or the underline changes.
 */
export function shapeSpan(
  text: string,
  span: TextSpan,
  style: TextStyle,
  seams: readonly number[] = [],
): ShapedSpan {
  const { start, end, level } = span;
  const font = fontName(span.family, style);
  buffer.clearContents();
  buffer.addText(text, start, end - start);
  buffer.setDirection(level % 2 === 1 ? Direction.RTL : Direction.LTR);
  // Left unset, the language would be guessed from the server's locale.
  buffer.setLanguage(style.language || 'und');
  buffer.guessSegmentProperties();
  const loaded = loadFont(font);
  const features = seams.map((at) => new Feature('liga', 0, at, at + 1));
  shape(loaded.shaper, buffer, features);

  const infos = buffer.getGlyphInfos();
  let pen = 0;
  const glyphs = buffer.getGlyphPositions().map(({ xAdvance, xOffset, yOffset }, index) => {
    const info = infos[index];
    const x = pen + xOffset + Math.round(loaded.slant * yOffset);
    pen += xAdvance;
    return {
      id: info?.codepoint ?? 0,
      offset: info?.cluster ?? start,
      x,
      y: yOffset,
      advance: xAdvance,
    };
  });
  if (/\d[\u0300-\u036f]/.test(text)) centreMarksOnDigits(text, glyphs, loaded);
  return { start, end, level, font, glyphs };
}

/** Fonts say where a mark goes on a letter, but not on a digit, as in the recurring 0.3̇. */
function centreMarksOnDigits(text: string, glyphs: ShapedGlyph[], { metrics }: LoadedFont): void {
  glyphs.forEach((mark, index) => {
    const digit = glyphs[index - 1];
    if (digit?.offset !== mark.offset || !/\d/.test(text.charAt(mark.offset))) return;
    const [below, ink] = [metrics(digit.id), metrics(mark.id)];
    if (ink.bottom <= 0) return;
    const across = (below.left + below.right - ink.left - ink.right) / 2;
    mark.x = digit.x + Math.round(across * UNITS_PER_EM);
    mark.y = digit.y + Math.round((below.top + ABOVE_DIGIT - ink.bottom) * UNITS_PER_EM);
  });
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
