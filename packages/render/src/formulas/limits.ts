import { deckLimits, Refusal } from '@deckwright/deck';
import { say } from '../messages';

export const formulaLimits = {
  characters: deckLimits.charactersOnFace,
  /** Groups inside one another. */
  depth: 30,
  /** Nodes made and boxes measured. A macro that repeats its argument doubles them at each depth. */
  steps: 8000,
  /** In ems: of a part that cannot break, and of the whole from top to bottom. */
  width: 100,
  height: 40,
};

export const tooComplex = (): Refusal => new Refusal('LIMIT_EXCEEDED', say.formulaTooComplex());

let stepsLeft = 0;

export function startCountingSteps(): void {
  stepsLeft = formulaLimits.steps;
}

export function countStep(): void {
  if (--stepsLeft < 0) throw tooComplex();
}
