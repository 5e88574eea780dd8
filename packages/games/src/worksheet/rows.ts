import {
  circlePath,
  linePath,
  MM_PER_PX,
  type Box,
  type Colour,
  type FlowRow,
  type Item,
  type Mm,
  type Pen,
  type Point,
  type Px,
} from '@deckwright/layout';
import { label } from '../drawing/lettering';
import { GREY, stroked } from '../drawing/shapes';
import { range } from '../lists';

export const GUTTER: Mm = 7;

export function heightOf(rows: readonly FlowRow[]): Mm {
  return rows.reduce((sum, { height }) => sum + height, 0);
}

/** The part of a box from `start`, which is counted from the right where the box is mirrored. */
export function across(box: Box, start: Mm, width = box.width - start, isMirrored = false): Box {
  return { ...box, x: box.x + (isMirrored ? box.width - start - width : start), width };
}

/** The part of a box that something so tall takes, halfway down. */
export function midway(box: Box, height: Mm): Box {
  return { ...box, y: box.y + (box.height - height) / 2, height };
}

/** Shares spare room among rows that centre themselves, up to `most` each. */
export function spreadOut(rows: FlowRow[], spare: Mm, most: Mm): FlowRow[] {
  const extra = Math.max(0, Math.min(most, spare / rows.length - 0.001));
  return rows.map((row) => ({ ...row, height: row.height + extra }));
}

/** Rows in order, in so many columns of about one height. */
export function sharedOut(rows: readonly FlowRow[], count: number): FlowRow[][] {
  const columns = range(count).map((): FlowRow[] => []);
  let rest = heightOf(rows);
  let next = 0;
  for (const [index, column] of columns.entries()) {
    const share = rest / (count - index);
    for (let row; (row = rows[next]) && heightOf(column) + row.height / 4 < share; next++) {
      column.push(row);
    }
    rest -= heightOf(column);
  }
  return columns;
}

/** Rows, one under another, as a single row. */
export function stacked(rows: readonly FlowRow[]): FlowRow {
  return {
    height: heightOf(rows),
    draw: (box) =>
      rows.flatMap((row, n) =>
        row.draw({ ...box, y: box.y + heightOf(rows.slice(0, n)), height: row.height }),
      ),
  };
}

/** Columns as rows of the full width: one, unless they are taller than `tallest`. */
export function sideBySide(
  columns: readonly (readonly FlowRow[])[],
  { tallest, isMirrored }: { tallest: Mm; isMirrored: boolean },
): FlowRow[] {
  const waiting = columns.map((column) => [...column]);
  const bands: FlowRow[] = [];
  while (waiting.some((column) => column.length > 0)) {
    const parts = waiting.map((column) => {
      let count = 1;
      while (count < column.length && heightOf(column.slice(0, count + 1)) <= tallest) count++;
      return column.splice(0, count);
    });
    const draw = (box: Box): Item[] => {
      const width = (box.width + GUTTER) / parts.length - GUTTER;
      return parts.flatMap((part, index) =>
        stacked(part).draw(across(box, index * (width + GUTTER), width, isMirrored)),
      );
    };
    bands.push({ height: Math.max(...parts.map(heightOf)), draw });
  }
  return bands;
}

/** The room that the numbers up to `last` take before a line, with the space after them. */
export function numberWidth(last: number, size: Px): Mm {
  return (0.6 * String(last).length + 0.7) * size * MM_PER_PX;
}

/** A line's number, in the room of `numberWidth`, level with `middle`. */
export function drawNumber(
  number: number | string,
  { pen, size, colour }: { pen: Pen; size: Px; colour: Colour },
  { box, middle, isMirrored }: { box: Box; middle: Mm; isMirrored?: boolean },
): Item {
  const em = size * MM_PER_PX;
  const room = {
    ...across(box, 0, box.width - 0.65 * em, isMirrored),
    y: box.y + middle,
    height: 0,
  };
  return label(
    String(number),
    { ...pen, bold: true, colour },
    em,
    room,
    isMirrored ? 'left' : 'right',
  );
}

/** A letter in a ring, as marks a choice. */
export function drawRinged(text: string, pen: Pen, centre: Point, radius: Mm): Item[] {
  const box = { x: centre.x - 0.7 * radius, y: centre.y, width: 1.4 * radius, height: 0 };
  return [
    stroked(circlePath(centre, radius), pen.colour ?? GREY, 0.25),
    label(text, { ...pen, bold: true }, 1.25 * radius, box),
  ];
}

/** A line to write on, along the bottom of a box. */
export function lineToWriteOn({ x, y, width, height }: Box): Item {
  return stroked(linePath({ x, y: y + height }, { x: x + width, y: y + height }), GREY, 0.25);
}

/** A title over a list, with a rule under it. */
export function headingRow(
  text: string,
  { pen, size, colour }: { pen: Pen; size: Px; colour: Colour },
  align: 'left' | 'right' = 'left',
): FlowRow {
  const em = size * MM_PER_PX;
  return {
    height: 1.6 * em + 1.6,
    keepWithNext: true,
    draw: (box) => {
      const y = box.y + 1.6 * em;
      return [
        label(text, { ...pen, bold: true, colour }, 1.08 * em, { ...box, height: 1.5 * em }, align),
        stroked(linePath({ x: box.x, y }, { x: box.x + box.width, y }), colour, 0.35),
      ];
    },
  };
}
