import { createContext, use, useCallback, useSyncExternalStore } from 'react';

/** A path to fill, at 1,000 units to the em, from the left end of the baseline. Sizes are in em. */
export interface FormulaDrawing {
  path: string;
  width: number;
  ascent: number;
  descent: number;
}

/** A formula as it prints among words and on a line of its own, or else why it cannot print. */
export interface DrawnFormula {
  inline: FormulaDrawing | null;
  display: FormulaDrawing | null;
  problem: string | null;
}

export interface FormulaDrawings {
  /** The same object each time, or undefined while it is not known. */
  get(tex: string): DrawnFormula | undefined;
  /** For drawings that come later: calls back when this one has, until told to stop. */
  watch?(tex: string, onDrawn: () => void): () => void;
}

/** A `Map` will do, where the drawings come with the deck. */
export const FormulaDrawingsContext = createContext<FormulaDrawings>(new Map());

export function useDrawnFormula(tex: string): DrawnFormula | undefined {
  const drawings = use(FormulaDrawingsContext);
  const subscribe = useCallback(
    (onDrawn: () => void) => drawings.watch?.(tex, onDrawn) ?? (() => {}),
    [drawings, tex],
  );
  const get = (): DrawnFormula | undefined => drawings.get(tex);
  return useSyncExternalStore(subscribe, get, get);
}
