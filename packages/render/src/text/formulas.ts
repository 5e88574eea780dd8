// The way in to formulas. MathJax, with all of ../formulas, loads only for text that has one.
import { Refusal } from '@deckwright/deck';
import { LRUCache } from 'lru-cache';
import type { FormulaDrawing, FormulaPart, Letterer } from '../formulas/formula';
import { letteringOf, type FormulaStyle } from './formula-lettering';

export type { FormulaDrawing };

/** Where bold means a vector, the rest must not be bold too. */
const HAS_OWN_BOLD = /\\(?:mathbf|boldsymbol|bm|bf|pmb)\b/;

let engine: typeof import('../formulas/typeset') | undefined;

const known = new LRUCache<string, FormulaPart[] | Refusal>({
  maxSize: 400_000,
  sizeCalculation: (parts, key) =>
    key.length + (parts instanceof Refusal ? 8 : parts.flatMap(({ outlines }) => outlines).length),
});

export async function loadFormulas(): Promise<void> {
  engine ??= await import('../formulas/typeset');
}

function loaded(): NonNullable<typeof engine> {
  if (!engine) throw new Error('Wait for loadFormulas before shaping a formula.');
  return engine;
}

function attempt(tex: string, style: FormulaStyle, isDisplay: boolean): FormulaPart[] | Refusal {
  const bold = !!style.bold && !HAS_OWN_BOLD.test(tex);
  const letterer: Letterer = (text, variant, isWords) =>
    letteringOf(text, { ...style, bold }, variant, isWords);
  try {
    return loaded().typeset(tex, letterer, bold, isDisplay);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Throws a `Refusal` that says why a formula cannot be printed. */
export function typesetFormula(
  tex: string,
  { typeface, language, bold }: FormulaStyle,
  isDisplay: boolean,
): FormulaPart[] {
  const key = [typeface, language ?? '', !!bold, isDisplay, tex].join();
  const parts = known.get(key) ?? attempt(tex, { typeface, language, bold }, isDisplay);
  known.set(key, parts);
  if (parts instanceof Refusal) throw parts;
  return parts;
}

/** A formula as it prints in the usual typeface, for a screen to show. */
export async function drawFormula(tex: string, isDisplay: boolean): Promise<FormulaDrawing> {
  await loadFormulas();
  return loaded().asOnePath(typesetFormula(tex, { typeface: 'SANS' }, isDisplay));
}
