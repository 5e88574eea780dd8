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
  /** Shapes text that has no line break. Throws a `Refusal` for an unprintable character. */
  shape(text: string, style: TextStyle): Paragraph;
  /** The first character that no font has, found without shaping. */
  findUnprintable(text: string): string | undefined;
}

/** Text shaped once, for any size. Offsets count UTF-16 units. */
export interface Paragraph {
  text: string;
  rightToLeft: boolean;
  /** Room that every line needs above and below its baseline. All ink lies within it. */
  ascent: Em;
  descent: Em;
  /** How far ink may reach past either end of a line. */
  overhang: Em;
  /** Ascending offsets at which a line may end. The last is the text's length. */
  wordEnds: readonly number[];
  /** The same for breaking within a word, which never parts a letter from its marks. */
  letterEnds(): readonly number[];
  width(start: number, end: number): Em;
  /** One line, from its left end on the baseline. */
  draw(start: number, end: number, origin: Point, size: Mm, colour: Colour): Item[];
}

/** How a text fitted. Its size is that of the lines, which is seldom all the room offered. */
export interface Measures extends Size {
  fontSize: Px;
  truncated: boolean;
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
