import type { Em, Glyph, TextStyle } from '@deckwright/layout';
import { Buffer, Direction, shape } from 'harfbuzzjs';
import { fontName } from '../fonts/families';
import { loadFont, UNITS_PER_EM } from '../fonts/load-font';
import type { Span, TextSpan } from './itemise';

export interface ShapedGlyph extends Glyph {
  /** Where its characters start in the paragraph. */
  offset: number;
  advance: Em;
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
  const font = fontName(span.family, style.bold);
  const rightToLeft = level % 2 === 1;
  buffer.clearContents();
  buffer.addText(text, start, end - start);
  buffer.setDirection(rightToLeft ? Direction.RTL : Direction.LTR);
  // Left unset, the language would be guessed from the server's locale.
  buffer.setLanguage(style.language || 'und');
  buffer.guessSegmentProperties();
  shape(loadFont(font).shaper, buffer);

  const infos = buffer.getGlyphInfos();
  const clusterEnd = (index: number, offset: number): number => {
    while (infos[index]?.cluster === offset) index += rightToLeft ? -1 : 1;
    return infos[index]?.cluster ?? end;
  };
  let pen = 0;
  const glyphs = buffer.getGlyphPositions().map((position, index) => {
    const { codepoint: id = 0, cluster: offset = start } = infos[index] ?? {};
    const x = (pen + position.xOffset) / UNITS_PER_EM;
    pen += position.xAdvance;
    return {
      id,
      x,
      y: (0 - position.yOffset) / UNITS_PER_EM,
      text:
        infos[index - 1]?.cluster === offset ? '' : text.slice(offset, clusterEnd(index, offset)),
      offset,
      advance: position.xAdvance / UNITS_PER_EM,
    };
  });
  return { start, end, level, font, glyphs };
}
