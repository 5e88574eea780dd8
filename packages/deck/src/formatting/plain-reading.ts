import { withoutRuby, type FormulaRun, type Run, type TextRun } from './runs';
import { shiftedText } from './shifted-text';

type ReadFormula = (tex: string) => string;

/** The source is the one spelling that is right for every formula, and Anki writes it so too. */
const asSource: ReadFormula = (tex) => `\\(${tex}\\)`;

function readAtDepth(runs: (TextRun | FormulaRun)[], depth: number, formula: ReadFormula): string {
  let text = '';
  for (let start = 0, end = 1; start < runs.length; start = end++) {
    const run = runs[start] as TextRun | FormulaRun;
    const shift = run.marks.shifts?.[depth];
    if (!shift) {
      text += run.kind === 'text' ? run.text : formula(run.tex);
      continue;
    }
    while (runs[end]?.marks.shifts?.[depth] === shift) end++;
    text += shiftedText(readAtDepth(runs.slice(start, end), depth + 1, formula), shift);
  }
  return text;
}

/** Formatted text as plain text with the same maths. Readings are not part of it. */
export function plainReading(runs: readonly Run[], formula = asSource): string {
  return readAtDepth(withoutRuby(runs), 0, formula);
}
