// Text that a program wrote or could read, with tabs, commas or the like between its columns.
import { firstOf, share } from '../measures';
import { isForm } from '../guessing/headings';
import { MAX_LINES, tooManyCards } from '../limits';
import { isOwnCsvHeader } from '../own-words';
import { textOf, type Cell, type Row } from '../table';
import { joinContinued } from './continued-lines';
import { cellsWithoutMarker } from './list-markers';
import { countColumns, rejoin } from './prose-commas';
import { splitRows, type Quoting } from './split-rows';

const SAMPLE_ROWS = 200;
const FEWEST_NUMBERED = 6;
/** The line below the header of a table that is drawn with bars. */
const RULE = /^[:+ -]*--[:+ -]*$|^ *:?-:? *$/;

export interface Delimited {
  text: string;
  separator: string;
  isPasted: boolean;
  markers: RegExp[];
  /** Whether the teacher has left it open which line or column is what. */
  mayTidy: boolean;
}

export function readDelimited(delimited: Delimited): Iterable<Row> {
  const { separator, mayTidy } = delimited;
  const marker = markerOfRows(delimited);
  const split = (): Iterable<Row> => numberRows(splitCells(delimited), separator, marker);
  if (separator !== '\t' || !mayTidy) return split();
  return joinContinued(closedUp(split));
}

/** The one that most cards have. The others are on lines within their cells. */
function markerOfRows(delimited: Delimited): RegExp | undefined {
  const pairs = firstOf(SAMPLE_ROWS, splitCells(delimited)).filter((cells) =>
    cells.slice(1).some(hasText),
  );
  if (isOwnCsvHeader(pairs[0] ?? [])) return undefined;
  // In a saved table, a few numbers in a row may well be part of their cells: `1. Weltkrieg`.
  const isShortAndSaved = !delimited.isPasted && pairs.length < FEWEST_NUMBERED;
  if (isShortAndSaved && /^[,;]$/.test(delimited.separator)) return undefined;
  return delimited.markers.find((marker) => startsTheirFronts(marker, pairs));
}

function startsTheirFronts(marker: RegExp, pairs: string[][]): boolean {
  const isMarked = (cells: string[]): boolean => cellsWithoutMarker(cells, marker) !== undefined;
  const [first = [], card = []] = [pairs[0], pairs.find(isMarked)];
  // Below a header that names them, the numbers are a column.
  const hasAName =
    !isMarked(first) && first.length > (cellsWithoutMarker(card, marker)?.length ?? Infinity);
  // Where the last cell has a number too, it is a card of its own, and `unfold` needs both.
  const areSideBySide =
    !marker.test('- a') && share(pairs, (cells) => isMarked(cells.slice(-1))) >= 0.6;
  return share(pairs, isMarked) >= 0.6 && !hasAName && !areSideBySide;
}

/** Without the empty cells, where tabs only line the backs up. */
export function closedUp(rows: () => Iterable<Row>): Iterable<Row> {
  return isLinedUp(firstOf(SAMPLE_ROWS, rows())) ? closeUp(rows()) : rows();
}

function splitCells({ text, separator, isPasted }: Delimited): Iterable<string[]> {
  const split = (): Iterable<string[]> =>
    splitRows(text, separator, quoting(text, separator, isPasted));
  const width = /^[,;]$/.test(separator) ? countColumns(split()) : undefined;
  return width === undefined ? split() : rejoin(split(), separator, width);
}

function quoting(text: string, separator: string, isPasted: boolean): Quoting {
  if (separator.length > 1) return 'NONE';
  const quotesEveryCell = /^"[^\t\n]*"(\t"|\n"|$)/.test(text) && text.includes('"\t"');
  return isPasted && separator === '\t' && !quotesEveryCell ? 'WHERE_NEEDED' : 'ANY';
}

function* numberRows(rows: Iterable<string[]>, separator: string, marker?: RegExp): Generator<Row> {
  let number = 0;
  for (const cells of rows) {
    if (++number === MAX_LINES) throw tooManyCards();
    const filled = cells.filter((cell) => /\S/.test(cell));
    const isRule =
      separator === '|' && filled.every((cell) => cell.length < 200 && RULE.test(cell));
    if (filled.length === 0 || isRule) continue;
    const item = marker && cellsWithoutMarker(cells, marker);
    if (item) yield { number, cells: item, kind: 'ITEM' };
    else yield marker ? { number, cells, kind: 'LINE' } : { number, cells };
  }
}

const hasText = (cell: Cell): boolean => /\S/.test(textOf(cell));

/** Whether tabs were typed until the backs stood below one another. */
function isLinedUp(sample: Row[]): boolean {
  const rows = sample
    .filter((row) => !isForm(row))
    .map(({ cells }) => cells)
    .filter((cells) => cells.filter(hasText).length > 1);
  const upTo = (most: number): Cell[][] =>
    rows.filter((cells) => cells.filter(hasText).length <= most);
  const places = (some: Cell[][]): number =>
    new Set(some.map((cells) => cells.findLastIndex(hasText))).size;
  const [pairs, triples] = [upTo(2), upTo(3)];
  // The more places the backs stand in, the less one odd row, or a third cell, says against it.
  return (
    (places(pairs) > 1 && pairs.length >= rows.length * (places(pairs) > 2 ? 0.9 : 1)) ||
    (places(triples) > 3 && triples.length >= 0.9 * rows.length && triples[0] === rows[0])
  );
}

function* closeUp(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) {
    const cells = row.cells.filter(hasText);
    yield cells.length > 1 ? { ...row, cells } : row;
  }
}
