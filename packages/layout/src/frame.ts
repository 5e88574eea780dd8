import type { Box, Em, Mm, Point, Size } from './lengths';

/** `#rrggbb`. */
export type Colour = `#${string}`;

export const INK: Colour = '#000000';

/**
 * A finished drawing: painters copy it and decide nothing. Items are painted in order, from the
 * frame's top left corner, and may reach past its size.
 */
export interface Frame extends Size {
  items: Item[];
}

export type Item = GlyphRun | Outlines | Emoji | PictureItem | Shape | NestedFrame;

/** Glyphs of one font. The point is on the baseline, at the run's left end. */
export interface GlyphRun extends Point {
  kind: 'glyphs';
  /** A name that the measurer gave and the painters know. */
  font: string;
  size: Mm;
  colour: Colour;
  /** From left to right, whichever way the text reads. */
  glyphs: readonly Glyph[];
  rightToLeft: boolean;
}

export interface Glyph {
  id: number;
  /** From the run's point. */
  x: Em;
  y: Em;
  /** The room that it takes on the line. A mark takes none. */
  advance: Em;
  /** What a reader copies. Where several glyphs share characters, the first has them all. */
  text: string;
}

/**
 * Ink that is not copied as it is drawn: a formula, raised or lowered text, a reading. The point is
 * on the baseline, at the left end.
 */
export interface Outlines extends Point {
  kind: 'outlines';
  size: Mm;
  colour: Colour;
  outlines: readonly Outline[];
  /** What a reader copies, which may be nothing, and the room on the line that stands for it. */
  text: string;
  width: Em;
}

/** The units of an outline's path and point in one em. */
export const OUTLINE_GRID = 1000;

/** SVG path data to fill, scaled and then moved to the point. */
export interface Outline {
  path: string;
  x: number;
  y: number;
  scale: number;
}

/** A square colour drawing. The point is its top left corner. */
export interface Emoji extends Point {
  kind: 'emoji';
  /** A name that the measurer gave and the painters know. */
  name: string;
  text: string;
  size: Mm;
}

/** A picture that fills its box exactly. */
export interface PictureItem extends Box {
  kind: 'picture';
  id: string;
}

export interface Shape {
  kind: 'shape';
  /** SVG path data. */
  path: string;
  fill?: Colour;
  stroke?: Stroke;
}

export interface Stroke {
  colour: Colour;
  width: Mm;
  /** Lengths of dash and gap, in turn. */
  dash?: readonly Mm[];
  /** Round ends and corners. */
  round?: boolean;
}

/** As in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: Mm, f: Mm];

export interface NestedFrame {
  kind: 'frame';
  frame: Frame;
  matrix: Matrix;
  /** SVG path data in the nested frame's own coordinates. Nothing is painted outside it. */
  clip?: string;
}

/** Puts a frame's top left corner at a point. */
export function place(frame: Frame, { x, y }: Point): NestedFrame {
  return { kind: 'frame', frame, matrix: [1, 0, 0, 1, x, y] };
}

/** Puts a frame's centre at a point, scaled, and turned clockwise by `angle` degrees. */
export function placeCentred(frame: Frame, centre: Point, angle = 0, scale = 1): NestedFrame {
  const cos = scale * Math.cos((angle * Math.PI) / 180);
  const sin = scale * Math.sin((angle * Math.PI) / 180);
  const x = centre.x - (cos * frame.width - sin * frame.height) / 2;
  const y = centre.y - (sin * frame.width + cos * frame.height) / 2;
  return { kind: 'frame', frame, matrix: [cos, sin, -sin, cos, x, y] };
}
