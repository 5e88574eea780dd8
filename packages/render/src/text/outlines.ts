import {
  INK,
  OUTLINE_GRID,
  type GlyphRun,
  type Item,
  type Outline,
  type Paragraph,
} from '@deckwright/layout';
import { loadFont, UNITS_PER_EM } from '../fonts/load-font';
import type { Ink } from '../formulas/formula';
import { remembered } from '../remembered';

const glyphPath = remembered((font: string) =>
  remembered((glyph: number) => {
    const onGrid = (value: number, at: number): number =>
      Math.round(((at % 2 === 0 ? value : -value) * OUTLINE_GRID) / UNITS_PER_EM);
    const commands = loadFont(font).outline(glyph);
    return commands.map(({ type, values }) => type + values.map(onGrid).join(' ')).join('');
  }),
);

/** From the run's own point. */
export function outlinesOf({ font, glyphs }: GlyphRun): Outline[] {
  return glyphs.flatMap(({ id, x, y }) => {
    const path = glyphPath(font)(id);
    return path === '' ? [] : { path, x: x * OUTLINE_GRID, y: y * OUTLINE_GRID, scale: 1 };
  });
}

/** The same ink, with no text for a reader to copy. */
export function uncopied(item: Item): Item {
  if (item.kind === 'outlines') return { ...item, text: '' };
  if (item.kind !== 'glyphs') return item;
  const { x, y, size, colour } = item;
  return { kind: 'outlines', x, y, size, colour, outlines: outlinesOf(item), text: '', width: 0 };
}

/** All of a paragraph on one line, in ems. */
export function drawWhole(paragraph: Paragraph): Item[] {
  return paragraph.draw(0, paragraph.text.length, { x: 0, y: 0 }, 1, INK);
}

/** Of runs that were drawn in ems. */
export function inkOf(runs: readonly GlyphRun[]): Ink {
  const ink = { left: 0, right: 0, top: 0, bottom: 0 };
  for (const run of runs) {
    for (const { id, x, y } of run.glyphs) {
      const { left, right, top, bottom } = loadFont(run.font).metrics(id);
      ink.left = Math.min(ink.left, run.x + x + left);
      ink.right = Math.max(ink.right, run.x + x + right);
      ink.top = Math.max(ink.top, top - y);
      ink.bottom = Math.min(ink.bottom, bottom - y);
    }
  }
  return ink;
}
