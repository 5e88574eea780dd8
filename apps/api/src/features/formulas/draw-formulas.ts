import { Refusal } from '@deckwright/deck';
import { LRUCache } from 'lru-cache';
import type { Formula } from './formula-types';
import { say } from './messages';

export const MOST_FORMULAS = 200;

/** A drawing follows from its source alone, so everyone shares these, and they outlive threads. */
const known = new LRUCache<string, Formula>({
  maxSize: 20_000_000,
  sizeCalculation: ({ tex, display }) => 200 + tex.length + 2 * (display?.path.length ?? 0),
});

/** One for each source, in order. `draw` runs `formulaTasks.drawEach` on the share of whoever asks. */
export async function drawFormulas(
  sources: readonly string[],
  draw: (unknown: string[]) => Promise<Formula[]>,
): Promise<Formula[]> {
  if (sources.length > MOST_FORMULAS)
    throw new Refusal('LIMIT_EXCEEDED', say.tooMany({ most: MOST_FORMULAS }));
  const found = new Map(sources.map((tex) => [tex, known.get(tex)]));
  const unknown = [...found.keys()].filter((tex) => !found.get(tex));
  for (const formula of unknown.length > 0 ? await draw(unknown) : []) {
    known.set(formula.tex, formula);
    found.set(formula.tex, formula);
  }
  return sources.map((tex) => found.get(tex) as Formula);
}
