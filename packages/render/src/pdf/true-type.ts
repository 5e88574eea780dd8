import type { SvgPathCommand } from 'harfbuzzjs';
import { UNITS_PER_EM } from '../fonts/load-font';

/** In `UNITS_PER_EM`, with y running up. Curves are quadratic, as in every TrueType font. */
interface TrueTypeGlyph {
  outline: SvgPathCommand[];
  advance: number;
}

export const FONT_BOX = [-1, -1, 4, 2].map((ems) => ems * UNITS_PER_EM);

/** A font with just the tables that PDF asks for. Glyphs are numbered by their place in the list. */
export function encodeTrueType(glyphs: TrueTypeGlyph[]): Buffer {
  const encoded = glyphs.map(encodeGlyph);
  const most = (counts: number[]) => counts.reduce((a, b) => Math.max(a, b), 0);
  const widest = most(glyphs.map(({ advance }) => advance));
  const limits = [most(encoded.map((e) => e.points)), most(encoded.map((e) => e.contours))];
  let end = 0;
  const tables = {
    glyf: Buffer.concat(encoded.map(({ bytes }) => bytes)),
    // Version, revision, checksum, magic number, flags, grid; two dates; box, style, long offsets.
    head: words(
      [1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, UNITS_PER_EM],
      zeros(8),
      FONT_BOX,
      [0, 8, 2, 1, 0],
    ),
    // Version, ascent, descent, gap, widest advance, bearings, extent, upright caret; count.
    hhea: words([1, 0, UNITS_PER_EM, -UNITS_PER_EM / 4, 0, widest, 0, 0, widest, 1], zeros(7), [
      glyphs.length,
    ]),
    hmtx: words(glyphs.flatMap(({ advance }, index) => [advance, encoded[index]?.left ?? 0])),
    loca: longs([0, ...encoded.map(({ bytes }) => (end += bytes.length))]),
    // Version, count, most points and contours; no composites, two zones, and no instructions.
    maxp: words([1, 0, glyphs.length], limits, [0, 0, 2], zeros(8)),
  };
  let offset = 12 + 16 * Object.keys(tables).length;
  const directory = Object.entries(tables).flatMap(([tag, table]) => {
    const entry = [Buffer.from(tag), longs([checksum(padded(table)), offset, table.length])];
    offset += padded(table).length;
    return entry;
  });
  // Version, then the count of tables and the three search figures that follow from six.
  const header = words([1, 0, 6, 64, 2, 32]);
  return Buffer.concat([header, ...directory, ...Object.values(tables).map(padded)]);
}

function encodeGlyph({ outline }: TrueTypeGlyph) {
  const [xs, ys, onCurve, contourEnds]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const { type, values } of outline) {
    if (type === 'Z') contourEnds.push(xs.length - 1);
    values.forEach((value, index) => (index % 2 === 0 ? xs : ys).push(Math.round(value)));
    if (type !== 'Z') onCurve.push(...(type === 'Q' ? [0, 1] : [1]));
  }
  const counts = { points: xs.length, contours: contourEnds.length };
  if (xs.length === 0) return { ...counts, left: 0, bytes: Buffer.alloc(0) };
  const left = Math.min(...xs);
  const box = [left, Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const steps = (values: number[]) =>
    values.map((value, index) => value - (values[index - 1] ?? 0));
  const head = words([contourEnds.length], box, contourEnds, [0]);
  const bytes = padded(Buffer.concat([head, Buffer.from(onCurve), words(steps(xs), steps(ys))]));
  return { ...counts, left, bytes };
}

function words(...values: number[][]): Buffer {
  return Buffer.from(Uint16Array.from(values.flat()).buffer).swap16();
}

function longs(values: number[]): Buffer {
  return Buffer.from(Uint32Array.from(values).buffer).swap32();
}

function zeros(count: number): number[] {
  return new Array<number>(count).fill(0);
}

function padded(bytes: Buffer): Buffer {
  return Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
}

function checksum(table: Buffer): number {
  let sum = 0;
  for (let at = 0; at < table.length; at += 4) sum = (sum + table.readUInt32BE(at)) >>> 0;
  return sum;
}
