import { runsOf, textRun, withoutRuby, wordsOf, type Words } from '@deckwright/deck';
import {
  faceTooLong,
  MAX_COLUMNS,
  MAX_ROWS,
  MAX_WRITTEN_CHARACTERS,
  tooManyCards,
  tooManyColumns,
} from './limits';
import type { ColumnRoles, Doubt, RichCell } from './reading';

/** What every source is read into. Empty rows are left out, and show as gaps in the numbers. */
export interface Table {
  rows: Row[];
  /** Of its deck, where the source names it: a sheet's name, or Anki's for a deck. */
  title?: string;
  tags?: string[];
  /** Set by a source that keeps its column names apart from its rows, and so has no header row. */
  columnNames?: string[];
  /** Columns of bookkeeping, which are never guessed to be on a card and never missed there. */
  metadataColumns?: number[];
  /** What the source knows for sure. Only the teacher's choice goes before it. */
  roles?: Partial<ColumnRoles>;
  /** Whether formatting was made for the cards, so that even a whole column of it is kept. */
  keepsLook?: true;
  /** The numbers of the rows that hold something and are left out, since their sheet hides them. */
  hiddenRows?: number[];
  /** Whether its sheet shows pictures or drawings, which lie above the cells and in none. */
  hasDrawings?: boolean;
  /** Whether the program that it was copied from may have made 10³ into 103. */
  mayLackRaisedText?: boolean;
  /** Where its text could as well have been decoded or divided in another way. */
  doubt?: DividedDoubt;
}

export interface DividedDoubt extends Doubt {
  /** The first rows, as the other way divides them. */
  start: Row[];
}

/**
 * What a document's markup says that a row is. A `LINE` is a paragraph and an `ITEM` is one of a
 * list: each has one cell, which is yet to be divided into sides. A `DETAIL` is a line of the card
 * above that is on neither of its sides, such as an example.
 */
export type RowKind = 'HEADING' | 'HEADER' | 'LINE' | 'ITEM' | 'DETAIL';

export interface Row {
  /** As the teacher's own program shows it, counted from 1. */
  number: number;
  cells: Cell[];
  kind?: RowKind;
  /** Of a line, how far it is indented, in spaces. Of a heading, its level. */
  depth?: number;
  /** The bullet, number or letter that was taken off an item. */
  marker?: string;
  /** The part of the list that it is in, where the source says so without a heading. */
  section?: string;
  /** Of its last line, where it takes up several. */
  lastNumber?: number;
  /** Why the row can make no card, whatever columns are chosen. */
  unprintable?: 'IMAGE_OCCLUSION';
}

/** Most cells are plain text, and a large list has millions. */
export type Cell = string | RichCell;

export function textOf(cell: Cell = ''): string {
  return typeof cell === 'string' ? cell : cell.text;
}

export function richCell(cell: Cell = ''): RichCell {
  return typeof cell === 'string' ? { text: cell } : cell;
}

export function isFilled(cell: Cell = ''): boolean {
  return typeof cell === 'string' ? cell !== '' : cell.text !== '' || cell.picture !== undefined;
}

/** Whether it has enough for two sides. */
export function isWide({ cells }: Row): boolean {
  return cells.findIndex(isFilled) < cells.findLastIndex(isFilled);
}

/** Whether it was written as a line of text, and not as a row of a table. */
export function isLine({ kind }: Row): boolean {
  return kind === 'LINE' || kind === 'ITEM';
}

/** Whether it was written as one line or as several, and so has no columns but its sides. */
export function isTyped(row: Row): boolean {
  return isLine(row) || row.lastNumber !== undefined;
}

/** The number of empty rows. */
export function gapBetween(above?: Row | null, below?: Row): number {
  return above && below ? below.number - (above.lastNumber ?? above.number) - 1 : 0;
}

export function isAfterGap(row?: Row, before?: Row | null): boolean {
  return gapBetween(before, row) > 0;
}

/** Whether the line hangs from the other: it is indented further, or is a bullet below a number or a plain line. */
export function isBelow(row: Row, other: Row): boolean {
  const isBullet = ({ marker }: Row): boolean => marker !== undefined && !/\d/.test(marker);
  if (row.kind === 'HEADING' || other.kind === 'HEADING') return false;
  const deeper = (row.depth ?? 0) - (other.depth ?? 0);
  return deeper > 1 || (deeper >= 0 && isBullet(row) && !isBullet(other));
}

export function isAllBold(cell: Cell = ''): boolean {
  if (typeof cell === 'string' || !cell.html?.includes('<b>')) return false;
  return withoutRuby(runsOf(cell)).every((run) => run.marks.bold);
}

export function isBoldRow({ cells }: Row): boolean {
  return cells.every((cell) => textOf(cell) === '' || isAllBold(cell));
}

/** Word ends a line inside a cell with a vertical tab. */
const LINE_END = /\r\n?|[\v\f\u2028\u2029]/g;
/** Control characters and a terminal's colour codes. NUL is kept, to be refused by its row. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /\x1b\[[\d;]*m|[^\P{Cc}\0\t\n\x80-\x9f]|\ufeff/gu;

export function visibleText(text: string): string {
  return text.replace(LINE_END, '\n').replace(INVISIBLE, '');
}

export function cleanCell(text: string): string {
  return visibleText(text).trim();
}

export function cleanWords(words: Words): Words {
  if (words.html === undefined) return { text: cleanCell(words.text) };
  const runs = runsOf(words).map((run, index, { length }) => {
    if (run.kind !== 'text') return run;
    const text = visibleText(run.text);
    const started = index === 0 ? text.trimStart() : text;
    return textRun(index === length - 1 ? started.trimEnd() : started, run.marks);
  });
  const cleaned = wordsOf(runs);
  // A run of spaces alone may have hidden the spaces of the next.
  return cleaned.html === words.html ? cleaned : cleanWords(cleaned);
}

export function tidyCell(cell: Cell = ''): Cell {
  if (typeof cell === 'string') return cleanCell(cell);
  const { text, html, ...rest } = cell;
  const words = cleanWords({ text, html });
  const isPlain = words.html === undefined && !Object.values(rest).some(Boolean);
  return isPlain ? words.text : { ...rest, ...words };
}

/** Adds a row with its cells cleaned, unless it is empty. Refuses as soon as a limit is passed. */
export function addRow(rows: Row[], row: Row): void {
  if (row.cells.some((cell) => textOf(cell).length > MAX_WRITTEN_CHARACTERS))
    throw faceTooLong(row.number);
  const cells = Array.from(row.cells, tidyCell);
  while (cells.at(-1) === '') cells.pop();
  if (cells.length === 0 && !row.unprintable) return;
  if (cells.length > MAX_COLUMNS) throw tooManyColumns(row.number);
  if (rows.push({ ...row, cells }) > MAX_ROWS) throw tooManyCards();
}

export function filledCells(row: Row): string[] {
  return row.cells.map(textOf).filter((text) => text !== '');
}

export function columnCount(rows: Row[]): number {
  return rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
}
