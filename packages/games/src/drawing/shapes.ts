import {
  polygonPath,
  rectanglePath,
  type Box,
  type Colour,
  type Frame,
  type Item,
  type Mm,
  type Point,
  type Shape,
  type Size,
} from '@deckwright/layout';
import { at, range } from '../lists';

export const WHITE: Colour = '#ffffff';
export const GREY: Colour = '#5b6470';
export const HAIRLINE: Colour = '#b4bac2';

/** Every `strong` is dark enough to read as text, or behind white text, on a grey copy too. */
export const HUES = {
  blue: { strong: '#1b5ea6', pale: '#e9f2fb' },
  red: { strong: '#c4262e', pale: '#fdeeee' },
  green: { strong: '#1b7a3d', pale: '#eaf6ed' },
  orange: { strong: '#bd5200', pale: '#fff3e2' },
  purple: { strong: '#6d35a3', pale: '#f3edfa' },
  teal: { strong: '#00747c', pale: '#e5f5f5' },
  pink: { strong: '#b51f78', pale: '#fcecf5' },
  navy: { strong: '#1d2a4d', pale: '#eceef4' },
} as const satisfies Record<string, Record<'strong' | 'pale', Colour>>;

const HUES_IN_TURN = [
  HUES.blue,
  HUES.red,
  HUES.green,
  HUES.purple,
  HUES.orange,
  HUES.teal,
  HUES.pink,
];

/** For numbered things, such as groups: neighbours never share a hue. */
export function hueAt(index: number): Record<'strong' | 'pale', Colour> {
  return at(HUES_IN_TURN, index % HUES_IN_TURN.length);
}

export function frameOf({ width, height }: Size, items: Item[]): Frame {
  return { width, height, items };
}

export function filled(path: string, fill: Colour): Shape {
  return { kind: 'shape', path, fill };
}

export function stroked(path: string, colour: Colour, width: Mm): Shape {
  return { kind: 'shape', path, stroke: { colour, width, round: true } };
}

export function clipped(size: Size, clip: string, items: Item[]): Item {
  return { kind: 'frame', frame: frameOf(size, items), matrix: [1, 0, 0, 1, 0, 0], clip };
}

/** A rounded border that lies wholly inside its box. */
export function border(box: Box, radius: Mm, colour: Colour, width: Mm): Shape {
  const [x, y] = [box.x + width / 2, box.y + width / 2];
  const along = { x, y, width: box.width - width, height: box.height - width };
  return stroked(rectanglePath(along, Math.max(0, radius - width / 2)), colour, width);
}

/** Corners evenly spaced round a centre, the first at the top, taking the radii in turn. */
export function radialPath(centre: Point, corners: number, ...radii: Mm[]): string {
  return polygonPath(
    range(corners).map((corner) => {
      const angle = (2 * Math.PI * corner) / corners;
      const radius = radii[corner % radii.length] ?? 0;
      return { x: centre.x + radius * Math.sin(angle), y: centre.y - radius * Math.cos(angle) };
    }),
  );
}

export function starPath(centre: Point, radius: Mm): string {
  return radialPath(centre, 10, radius, radius * 0.46);
}

/** The cells of a grid, row by row. */
export function cellsOf(box: Box, columns: number, rows: number): Box[] {
  const [width, height] = [box.width / columns, box.height / rows];
  return range(columns * rows).map((cell) => ({
    x: box.x + (cell % columns) * width,
    y: box.y + Math.floor(cell / columns) * height,
    width,
    height,
  }));
}

/** The top `height` of a box, and the rest. */
export function splitDown(box: Box, height: Mm): [Box, Box] {
  return [
    { ...box, height },
    { ...box, y: box.y + height, height: box.height - height },
  ];
}
