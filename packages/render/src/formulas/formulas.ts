// The way in to formulas. MathJax, and all else in this folder, loads only for text that has one.
import { Refusal } from '@deckwright/deck';
import { LRUCache } from 'lru-cache';
import type { FormulaDrawing, FormulaPart, FormulaStyle } from './formula';

export type { FormulaDrawing };

let engine: typeof import('./typeset') | undefined;

const known = new LRUCache<string, FormulaPart[] | Refusal>({
  maxSize: 400_000,
  sizeCalculation: (parts, key) =>
    key.length + (parts instanceof Refusal ? 8 : parts.flatMap(({ outlines }) => outlines).length),
});

export async function loadFormulas(): Promise<void> {
  engine ??= await import('./typeset');
}

function loaded(): NonNullable<typeof engine> {
  if (!engine) throw new Error('Wait for loadFormulas before shaping a formula.');
  return engine;
}

function attempt(tex: string, style: FormulaStyle, isDisplay: boolean): FormulaPart[] | Refusal {
  try {
    return loaded().typeset(tex, style, isDisplay);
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
