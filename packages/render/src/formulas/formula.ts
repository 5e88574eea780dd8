import type { Em, Extent, Outline } from '@deckwright/layout';

/** As much of a formula as never breaks. Its outlines start from the left end of its baseline. */
export interface FormulaPart extends Extent {
  width: Em;
  outlines: Outline[];
  /** What the part starts with, and the space before it where no line ends there. */
  breakBefore?: { kind: 'relation' | 'operator'; gap: Em };
}

/** How far ink reaches from the left end of a baseline, with y running up. */
export interface Ink {
  left: Em;
  right: Em;
  top: Em;
  bottom: Em;
}

/** A number, a name or some words of a formula, in the fonts of the text round it. */
export interface Lettering {
  width: Em;
  ink: Ink;
  outlines: Outline[];
  isItalic: boolean;
}

/** `variant` is MathML's name for a style, such as `bold-italic`. `isWords` holds within `\text`. */
export type Letterer = (text: string, variant: string, isWords: boolean) => Lettering;

/** A whole formula as one path to fill: a thousand units to the em, from the left end of its baseline. */
export interface FormulaDrawing extends Extent {
  path: string;
  width: Em;
}
