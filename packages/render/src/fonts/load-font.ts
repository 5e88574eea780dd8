import type { Em } from '@deckwright/layout';
import { Blob, Face, Font, type SvgPathCommand } from 'harfbuzzjs';
import { readAsset } from '../assets';
import { remembered } from '../remembered';
import { SLANTED } from './families';

/** Every font is scaled to this, whatever its own grid. */
export const UNITS_PER_EM = 2048;

/** As steep as Noto's italics. */
const SLANT = 0.2;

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
  /** How far right a point lies for each unit of its height, beyond what the shaper says. */
  slant: number;
  metrics(glyph: number): GlyphMetrics;
  /** In `UNITS_PER_EM`, with y running up. */
  outline(glyph: number): SvgPathCommand[];
}

function readFont(name: string): LoadedFont {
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
  return { shaper, slant: 0, metrics, outline: (glyph) => shaper.glyphToJson(glyph) };
}

function slanted(upright: LoadedFont): LoadedFont {
  const lean = (values: number[]): number[] =>
    values.map((value, at) => (at % 2 === 0 ? value + SLANT * (values[at + 1] ?? 0) : value));
  return {
    shaper: upright.shaper,
    slant: SLANT,
    metrics(glyph) {
      const ink = upright.metrics(glyph);
      return { ...ink, left: ink.left + SLANT * ink.bottom, right: ink.right + SLANT * ink.top };
    },
    outline: (glyph) =>
      upright.outline(glyph).map(({ type, values }) => ({ type, values: lean(values) })),
  };
}

export const loadFont: (name: string) => LoadedFont = remembered((name) =>
  name.endsWith(SLANTED) ? slanted(loadFont(name.slice(0, -SLANTED.length))) : readFont(name),
);
