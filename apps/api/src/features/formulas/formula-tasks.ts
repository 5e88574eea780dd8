import { Refusal } from '@deckwright/deck';
import { drawFormula } from '@deckwright/render';
import type { Formula } from './formula-types';
import { say } from './messages';

/** Two hundred formulas of a school book come to a tenth of this. */
const MOST_PATH_BYTES = 16_000_000;

async function drawOne(tex: string): Promise<Formula> {
  try {
    return { tex, inline: await drawFormula(tex, false), display: await drawFormula(tex, true) };
  } catch (error) {
    if (error instanceof Refusal) return { tex, problem: error.reason };
    throw error;
  }
}

export async function drawEach(sources: string[]): Promise<Formula[]> {
  const formulas: Formula[] = [];
  let bytes = 0;
  for (const tex of sources) {
    const formula = await drawOne(tex);
    bytes += 2 * (formula.display?.path.length ?? 0);
    if (bytes > MOST_PATH_BYTES) throw new Refusal('LIMIT_EXCEEDED', say.tooMuch());
    formulas.push(formula);
  }
  return formulas;
}
