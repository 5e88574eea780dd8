import { Refusal } from '@deckwright/deck';
import { OUTLINE_GRID } from '@deckwright/layout';
import svgpath from 'svgpath';
import { decimal } from '../decimal';
import { say } from '../messages';
import type { FormulaDrawing, FormulaPart, Letterer } from './formula';
import { formulaLimits, tooComplex } from './limits';
import { ENLARGEMENT, layOutTex, type Layout } from './mathjax';
import { requireHarmless, withPercentSigns } from './read-tex';
import { traceLayout, type Traced } from './trace-layout';

export function typeset(
  tex: string,
  letterer: Letterer,
  isBold: boolean,
  isDisplay: boolean,
): FormulaPart[] {
  requireHarmless(tex);
  const layout = laidOut(withPercentSigns(tex), letterer, isDisplay);
  const traced = traceLayout(layout, isBold);
  const parts = traced.map((part, index) => {
    const next = traced[index + 1];
    const gap = (next?.breakBefore?.gap ?? 0) * OUTLINE_GRID;
    return partOf(part, next ? next.x - gap : layout.width * ENLARGEMENT);
  });
  if (parts.every(({ outlines }) => outlines.length === 0))
    throw new Refusal('BAD_USER_INPUT', say.emptyFormula());
  const isWithinLimits = ({ width, ascent, descent }: FormulaPart): boolean =>
    width <= formulaLimits.width && ascent + descent <= formulaLimits.height;
  if (!parts.every(isWithinLimits)) throw new Refusal('LIMIT_EXCEEDED', say.formulaTooLarge());
  return parts;
}

/** MathJax meets some nonsense with errors that are not its own, such as a full stack. */
function laidOut(...formula: Parameters<typeof layOutTex>): Layout {
  try {
    return layOutTex(...formula);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof RangeError) throw tooComplex();
    throw new Refusal('BAD_USER_INPUT', say.unreadableFormula());
  }
}

/** Its box holds all its ink, whatever the formula has smashed or moved out of its own. */
function partOf({ x, outlines, inks, breakBefore }: Traced, end: number): FormulaPart {
  const left = Math.min(x, ...inks.map((ink) => ink.left));
  const right = Math.max(left, end, ...inks.map((ink) => ink.right));
  return {
    width: (right - left) / OUTLINE_GRID,
    ascent: Math.max(0, ...inks.map(({ top }) => -top)) / OUTLINE_GRID,
    descent: Math.max(0, ...inks.map(({ bottom }) => bottom)) / OUTLINE_GRID,
    outlines: outlines.map((outline) => ({ ...outline, x: outline.x - left })),
    breakBefore,
  };
}

export function asOnePath(parts: readonly FormulaPart[]): FormulaDrawing {
  let [path, width] = ['', 0];
  for (const part of parts) {
    width += part.breakBefore?.gap ?? 0;
    for (const { x, y, scale, ...outline } of part.outlines) {
      const matrix = [scale, 0, 0, scale, x + width * OUTLINE_GRID, y];
      path += svgpath(outline.path).matrix(matrix).round(0).rel().toString().replace(/^m/, 'M');
    }
    width += part.width;
  }
  return {
    path,
    width: decimal(width),
    ascent: decimal(Math.max(...parts.map(({ ascent }) => ascent))),
    descent: decimal(Math.max(...parts.map(({ descent }) => descent))),
  };
}
