import type { Em, Extent, Outline, TextStyle } from '@deckwright/layout';

/** As much of a formula as never breaks. Its outlines start from the left end of its baseline. */
export interface FormulaPart extends Extent {
  width: Em;
  outlines: Outline[];
  /** What the part starts with, and the space before it where no line ends there. */
  breakBefore?: { kind: 'relation' | 'operator'; gap: Em };
}

export type FormulaStyle = Pick<TextStyle, 'typeface' | 'language' | 'bold'>;

/** A whole formula as one path to fill: a thousand units to the em, from the left end of its baseline. */
export interface FormulaDrawing extends Extent {
  path: string;
  width: Em;
}
