import {
  joinBlocks,
  readForeignHtml,
  Refusal,
  runsOf,
  textRun,
  trimRuns,
  wordsOf,
  wordsWithinLimits,
  type ForeignBlock,
  type ForeignContent,
  type Run,
  type Words,
} from '@deckwright/deck';
import type { Block } from './cells';
import { ONE_CELL } from './clipboard';

export interface Pasted {
  block: Block;
  /** A formula was only a drawing, and `[?]` stands in its place. */
  hasLostFormula: boolean;
}

// Spreadsheets quote a cell only when it holds a line break, so other quotation marks are text.
const cellPattern = /(?:"((?:[^"\t\n]|"")*\n(?:[^"\t]|"")*)"|([^\t\n]*))(\t|\n)/gy;

/** Reads the text that a spreadsheet puts on the clipboard. */
function parseCells(text: string): string[][] {
  const rows: string[][] = [];
  let row: string[] = [];
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n*$/, '\n');
  for (const [, quoted, plain = '', end] of lines.matchAll(cellPattern)) {
    row.push((quoted?.replaceAll('""', '"') ?? plain).trim());
    if (end === '\t') continue;
    rows.push(row);
    row = [];
  }
  return rows;
}

/** Part of a line keeps its spaces, and one line loses the line breaks round it. */
function readText(text: string): Block {
  if (!/[\t\r\n]/.test(text)) return [[{ text }]];
  const rows = parseCells(text.replace(/^[\r\n]+(?=[^\r\n\t]*\s*$)/, ''));
  return rows.map((cells) => cells.map((cell) => ({ text: cell })));
}

/** Cuts at each separator in the text, and never inside a formula or a reading. */
function splitRuns(runs: readonly Run[], separator: string | RegExp): Run[][] {
  const parts: Run[][] = [[]];
  for (const run of runs) {
    const [first, ...others] =
      run.kind === 'text'
        ? run.text.split(separator).map((text) => textRun(text, run.marks))
        : [run];
    if (first) parts.at(-1)?.push(first);
    for (const other of others) parts.push([other]);
  }
  return parts;
}

const toCell = (runs: readonly Run[]): Words => wordsWithinLimits(trimRuns(runs));

const contentsOf = (block: ForeignBlock): ForeignContent[] =>
  block.kind === 'table' ? block.rows.flat() : [block];

function rowsOf(block: ForeignBlock): Block {
  if (block.kind === 'table')
    return block.rows.map((cells) => cells.map(({ runs }) => toCell(runs)));
  return splitRuns(block.runs, '\n').map((line) => splitRuns(line, '\t').map(toCell));
}

function blocksOf(html: string): ForeignBlock[] {
  try {
    const blocks = readForeignHtml(html);
    // An empty paragraph is a row among others, but only spacing round a table or a picture.
    const hasTable = blocks.some(({ kind }) => kind === 'table');
    return blocks.filter(
      (block) =>
        block.kind === 'table' || block.runs.length > 0 || !(hasTable || block.pictures.length > 0),
    );
  } catch (error) {
    // The text beside it says the same.
    if (error instanceof Refusal) return [];
    throw error;
  }
}

const isFilled = (cells: readonly Words[]): boolean => cells.some(({ text }) => text);

/** Empty lines keep the rows below them on their cards. HTML may run several into one, so the text counts them. */
function withEmptyLines(rows: Block, text: string): Block {
  const filled = rows.filter(isFilled);
  const lines = rows.slice(0, rows.findLastIndex(isFilled) + 1);
  if (filled.length < 2 || filled.length === lines.length) return filled;
  const plain = readText(text);
  if (plain.filter(isFilled).length !== filled.length) return lines;
  return plain.map((cells) => (isFilled(cells) && filled.shift()) || cells);
}

/** HTML loses the white space round the words, which their text still has. */
function withSpacesOf(text: string, runs: readonly Run[]): Words {
  const before = text.slice(0, text.length - text.trimStart().length);
  const after = text.trimStart().slice(text.trim().length);
  return wordsOf([textRun(before), ...runs, textRun(after)]);
}

/** The HTML is used where it knows more than the text: formatting, a table's cells or a list's items. */
export function readClipboard(text: string, html: string): Pasted {
  const blocks = html ? blocksOf(html) : [];
  if (html.includes(`<span ${ONE_CELL}`)) {
    const words = withSpacesOf(text.replace(/\r\n?/g, '\n'), joinBlocks(blocks).runs);
    return { block: [[words]], hasLostFormula: false };
  }
  const rows = blocks.flatMap(rowsOf);
  const block = blocks.some(({ kind }) => kind === 'table') ? rows : withEmptyLines(rows, text);
  const hasLostFormula = blocks.flatMap(contentsOf).some((content) => content.hasLostFormula);
  const knowsMore =
    hasLostFormula ||
    blocks.some((part) => part.kind === 'table' || part.marker) ||
    block.flat().some((words) => words.html);
  if (!knowsMore || block.length === 0) return { block: readText(text), hasLostFormula };

  const only = onlyCellOf(block);
  if (!only || /[\t\r\n]/.test(text)) return { block, hasLostFormula };
  return { block: [[withSpacesOf(text, runsOf(only))]], hasLostFormula };
}

export function onlyCellOf([first, ...others]: Block): Words | undefined {
  return first?.length === 1 && others.length === 0 ? first[0] : undefined;
}

const separators = [/\s[-–—]\s/, /=/, /;/, /:\s/, /,/];

/** One column of lines such as "chien - dog" as two, if one separator stands once in each. */
export function splitPairs(block: Block): Block | undefined {
  if (block.some((cells) => cells.length > 1)) return undefined;
  const lines = block.map((cells) => cells.flatMap(runsOf));
  return separators
    .map((separator) => lines.map((line) => splitRuns(line, separator).map(toCell)))
    .find((rows) => rows.every((cells) => cells.length === 2 || cells.every(({ text }) => !text)));
}

/** All the cells as the lines of one. */
export function joinCells(block: Block): Words {
  const lines = block.flat().flatMap((words) => [textRun('\n'), ...runsOf(words)]);
  return wordsWithinLimits(lines.slice(1));
}
