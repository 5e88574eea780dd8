// A sheet whose parts are written in different ways: key words with a dash, and then questions above their answers.
import { headingLevel } from '../guessing/headings';
import { asks, withMarker } from '../lines';
import { firstOf } from '../measures';
import { isAfterGap, isLine, isWide, textOf, type Row, type Table } from '../table';
import { collectRows, linesIn, type Undivided } from './divide';
import { guessSeparators } from './guess-separators';
import { couldBeAHeading, isABareName } from './line-pairs/heading-signs';
import type { Separators } from './one-line';

/** Each part is guessed afresh, which takes as long as a whole list. */
const MOST = { lines: 1500, parts: 7 };
const FEWEST_LINES = 4;
const CONVINCING = 2.5;
const FIRST_OF_A_LIST = /^(?:1[.)]|Q1?[:.])\s/;

interface Part {
  heading?: Row;
  lines: Row[];
}

/** A bare name may as well be a front, unless a whole list follows it. */
function startsAPart(row: Row, above: Row | undefined, below: Row[]): boolean {
  if (headingLevel(row) !== undefined) return !asks(row);
  if (above && !isAfterGap(row, above)) return false;
  const [next] = below;
  if (!next || below.length < FEWEST_LINES) return false;
  const isAList =
    below.slice(1).every((line, at) => !isAfterGap(line, below[at])) ||
    asks(next) ||
    FIRST_OF_A_LIST.test(textOf(withMarker(next)));
  return couldBeAHeading(row) || (isABareName(row) && isAList);
}

function partsOf(lines: Row[]): Part[] {
  const parts: Part[] = [{ lines: [] }];
  lines.forEach((row, at) => {
    if (startsAPart(row, lines[at - 1], lines.slice(at + 1, at + 1 + FEWEST_LINES)))
      parts.push({ heading: { ...row, kind: 'HEADING' }, lines: [] });
    else parts.at(-1)?.lines.push(row);
  });
  return parts;
}

/** `Q1` and `Q2` count as one. */
function countFronts(rows: Row[]): number {
  return new Set(rows.filter(isWide).map(({ cells }) => textOf(cells[0]).replace(/\d/g, ''))).size;
}

/** Whether many of these lines are on no card of the rows, or on the same few. */
function isPoorlyRead(lines: Row[], all: Row[]): boolean {
  const numbers = new Set(lines.map(({ number }) => number));
  const rows = all.filter(({ number }) => numbers.has(number));
  return countFronts(rows) < Math.max(2, 0.6 * rows.length, lines.length / 8);
}

function readAlone(lines: Row[]): Row[] | undefined {
  const { score, doubt, ...own } = guessSeparators({ rows: lines });
  const rows = !doubt && score >= CONVINCING ? collectRows({ rows: lines }, own) : [];
  return isPoorlyRead(lines, rows) ? undefined : rows;
}

/**
 * Where one way to divide the whole is in doubt or fails a part, each part is read in its own. That
 * must explain them all, since notes and prose have stretches that look like cards too.
 */
export function readInParts(list: Undivided, whole: Separators, table: Table): Table {
  const all = firstOf(MOST.lines, linesIn(list));
  const isPlain = all.every((row) => isLine(row) || row.kind === 'HEADING');
  if (all.length === MOST.lines || !isPlain || !/^\n+$/.test(whole.rowSeparator)) return table;
  // Where quoted cells have several lines, those are no rows of their own.
  const end = Math.max(0, ...table.rows.map((row) => row.lastNumber ?? row.number));
  if (end < (all.at(-1)?.number ?? 0)) return table;
  const parts = partsOf(all);
  const long = parts.filter(({ lines }) => lines.length >= FEWEST_LINES);
  const areFew = long.length > 1 && parts.length <= MOST.parts;
  if (!areFew || !(table.doubt ?? long.some(({ lines }) => isPoorlyRead(lines, table.rows))))
    return table;
  const rows: Row[] = [];
  for (const { heading, lines } of parts) {
    const own =
      lines.length < FEWEST_LINES ? collectRows({ rows: lines }, whole) : readAlone(lines);
    if (!own) return table;
    rows.push(...(heading ? [heading] : []), ...own);
  }
  const gain = countFronts(rows) - countFronts(table.rows);
  return gain > (table.doubt ? -2 : 1) ? { ...table, rows, doubt: undefined } : table;
}
