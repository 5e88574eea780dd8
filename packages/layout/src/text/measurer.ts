import type { Run } from '@deckwright/deck';
import type { Colour, Item } from '../frame';
import type { Em, Mm, Point, Px, Size } from '../lengths';
import type { Typeface } from '../options';

export interface TextStyle {
  typeface: Typeface;
  /** BCP 47. It chooses among Chinese, Japanese and Korean forms, and local letter shapes. */
  language?: string | null;
  bold?: boolean;
  italic?: boolean;
  /** When absent, the text's first letter decides. */
  rightToLeft?: boolean;
}

/** All that layout knows of fonts. */
export interface Measurer {
  /**
   * Shapes plain or formatted text that has no line break. Throws a `Refusal` for an unprintable
   * character, and for a formula that cannot be read.
   */
  shape(text: string | readonly Run[], style: TextStyle): Paragraph;
  /** Must have finished before a formula is shaped. Text with none never pays for it. */
  loadFormulas(): Promise<void>;
  /** The first character that no font has, found without shaping. */
  findUnprintable(text: string): string | undefined;
}

/** Room above and below a baseline. */
export interface Extent {
  ascent: Em;
  descent: Em;
}

/** Text shaped once, for any size. Offsets count UTF-16 units. No line has less than its extent. */
export interface Paragraph extends Extent {
  /** A formula, and raised or lowered text, stand here as U+FFFC. */
  text: string;
  rightToLeft: boolean;
  /** How far ink may reach past either end of a line. */
  overhang: Em;
  /** Ascending offsets at which a line may end. The last is the text's length. */
  wordEnds: readonly number[];
  /** The same within formulas: before their relations, and before their outer operators. */
  formulaEnds?: { relation: readonly number[]; operator: readonly number[] };
  /** The same within words. None parts a letter from its marks or its reading. */
  letterEnds(): readonly number[];
  width(start: number, end: number): Em;
  /** All the ink of a line lies within it. */
  extent(start: number, end: number): Extent;
  /** Part of it, shaped afresh with an ellipsis after it. */
  cutShort(start: number, end: number): Paragraph;
  /** One line, from its left end on the baseline. */
  draw(start: number, end: number, origin: Point, size: Mm, colour: Colour): Item[];
}

/** How a text fitted. Its size is that of the lines, which is seldom all the room offered. */
export interface Measures extends Size {
  fontSize: Px;
  truncated: boolean;
  /** From the top to the first line's baseline. */
  baseline: Mm;
  /** The way that its first line reads. */
  rightToLeft: boolean;
}

/** Gives what `measure` gave the last time that it had this key, or else runs it. */
export type Recall = (key: string, measure: () => Measures) => Measures;

/** What text is written with. */
export interface Pen extends TextStyle {
  measurer: Measurer;
  /** Spares shaping a text again only to learn the size at which it fits. */
  recall?: Recall;
  /** Black when absent. */
  colour?: Colour;
}
