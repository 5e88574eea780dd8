import { TEXT_COLOURS, type Run, type TextColour } from '@deckwright/deck';

export const SHIFT_TAGS = { raised: 'sup', lowered: 'sub' } as const;

/** The colour that prints, unless the page is dark and has a lighter one for it. */
export function colourOnScreen(colour: TextColour): string {
  return `var(--light-${colour}, ${TEXT_COLOURS[colour]})`;
}

/** Whether the run at `index` has only spaces beside it on its line. */
export function isAloneOnLine(runs: readonly Run[], index: number): boolean {
  const isClear = (others: Run[], nearestLine: 0 | -1): boolean => {
    for (const run of others) {
      const lines = run.kind === 'text' ? run.text.split('\n') : [];
      if (lines.at(nearestLine)?.trim() !== '') return false;
      if (lines.length > 1) break;
    }
    return true;
  };
  return isClear(runs.slice(0, index).reverse(), -1) && isClear(runs.slice(index + 1), 0);
}
