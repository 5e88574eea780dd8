import type { Em } from '@deckwright/layout';
import { Blob, Face, Font, type SvgPathCommand } from 'harfbuzzjs';
import { readAsset } from '../assets';
import { remembered } from '../remembered';

/** Every font is scaled to this, whatever its own grid. */
export const UNITS_PER_EM = 2048;

/** A glyph's advance, and the reach of its ink from its origin, with y running up. */
interface GlyphMetrics {
  advance: Em;
  left: Em;
  right: Em;
  top: Em;
  bottom: Em;
}

export interface LoadedFont {
  shaper: Font;
  metrics(glyph: number): GlyphMetrics;
  /** In `UNITS_PER_EM`, with y running up. */
  outline(glyph: number): SvgPathCommand[];
}

export const loadFont = remembered((name: string): LoadedFont => {
  const shaper = new Font(new Face(new Blob(readAsset(`fonts/${name}.ttf`))));
  shaper.setScale(UNITS_PER_EM, UNITS_PER_EM);
  const metrics = remembered((glyph: number) => {
    const { xBearing = 0, yBearing = 0, width = 0, height = 0 } = shaper.glyphExtents(glyph) ?? {};
    return {
      advance: shaper.glyphHAdvance(glyph) / UNITS_PER_EM,
      left: xBearing / UNITS_PER_EM,
      right: (xBearing + width) / UNITS_PER_EM,
      top: yBearing / UNITS_PER_EM,
      bottom: (yBearing + height) / UNITS_PER_EM,
    };
  });
  return { shaper, metrics, outline: (glyph) => shaper.glyphToJson(glyph) };
});
