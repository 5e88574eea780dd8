/** The program that our own workbooks name as their maker. */
export const OWN_PROGRAM = 'Deckwright';

/** A cell cannot hold a formula of ours, so it holds the source, as `\(x^2\)`, in this font. */
export const FORMULA_FONT = 'Cambria Math';
