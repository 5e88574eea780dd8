import { readLabel } from '../cards/labels';
import { share } from '../table';
import { hasTypedSeparator } from './typed-lines';

const SAMPLE_LINES = 200;
const SAMPLE_CHARACTERS = 50_000;

interface Candidate {
  separator: string;
  /** The part of the lines that must have it. */
  least: number;
  test: (line: string) => boolean;
}

function literal(separator: string, least: number, pattern: RegExp): Candidate {
  return { separator, least, test: (line) => pattern.test(line) };
}

function typed(separator: string, least: number): Candidate {
  return { separator, least, test: (line) => hasTypedSeparator(line, separator) };
}

/** Most telling first. Programs put no space after a separator, and prose does. */
function candidates(isPasted: boolean): Candidate[] {
  return [
    literal('\t', 0.01, /\t/),
    literal(';', 0.3, /;(?! )/),
    literal('|', 0.5, /\|/),
    literal('::', 0.8, /::/),
    literal(',', 0.3, isPasted ? /(?<!\d),(?! )|,(?![ \d])/ : /,(?! )/),
    typed(' → ', 0.3),
    typed(' = ', 0.3),
    typed(' - ', 0.3),
    literal(' - ', 0.8, /\S- /),
    literal(';', 0.7, /;/),
    typed(': ', 0.5),
    typed('? ', 0.8),
    literal(',', 0.7, /,/),
    literal('，', 0.7, /，/),
    literal(' / ', 0.8, / \/ /),
    literal('  ', 0.7, /\S {2,}\S/),
    literal('\u3000', 0.7, /\S\u3000+\S/),
    literal(':', 0.9, /\D:|:\D/),
    literal('-', 1, /^[^-]+-[^-]+$/),
  ];
}

/** A candidate beats a more telling one only by being in clearly more of the lines. */
const CLEARLY_MORE = 1.34;

/** The empty string where the text is one column. */
export function guessColumnSeparator(text: string, isPasted: boolean): string {
  const lines = sampleLines(text);
  if (lines.length === 0) return text.includes(';') ? ';' : ',';
  let best = { separator: '', found: 0 };
  for (const { separator, least, test } of candidates(isPasted)) {
    const hasTitle = lines.length > 2 && !test(lines[0] ?? '');
    const body = hasTitle ? lines.slice(1) : lines;
    const found = share(body, test);
    // One hyphenated word is a word; only a whole list of them is a list of pairs.
    if (separator === '-' && body.length < 4) continue;
    // A spreadsheet's tabs are never an accident, even where most rows lack them.
    const weight = separator === '\t' ? 2 * found : found;
    if (found >= least && weight > best.found * CLEARLY_MORE) best = { separator, found: weight };
  }
  return best.separator;
}

function sampleLines(text: string): string[] {
  return text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/(?<=^|[\t,;] ?)"(?:[^"\t]|"")*"(?= ?(?:[\t,;]|$))/gm, 'quoted')
    .split('\n')
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.replace(/^ +|(?<! ) +$/g, ''));
}

export interface Separators {
  columnSeparator: string;
  rowSeparator: string;
}

/** Recognises the lists whose rows are not lines: all on one line, or set apart by empty lines. */
export function guessUnusualRows(text: string): Separators | null {
  const sample = text.slice(0, SAMPLE_CHARACTERS).trim();
  const isWhole = text.length <= SAMPLE_CHARACTERS;
  const pieces = (separator: string): string[] =>
    sample
      .split(separator)
      .slice(0, isWhole ? undefined : -1)
      .filter((piece) => piece.trim() !== '');
  return sample.includes('\n') ? guessBlocks(pieces('\n\n')) : guessOneLine(sample, pieces);
}

function guessBlocks(pieces: string[]): Separators | null {
  const blocks = pieces.map((piece) => piece.trim().split('\n'));
  if (blocks.length < 2 || blocks.every((lines) => lines.length === 1)) return null;
  const tabOnlyInFirstLine = (lines: string[]): boolean =>
    lines.findLastIndex((line) => line.includes('\t')) === 0 && !lines[0]?.includes('\t"');
  if (blocks.every(tabOnlyInFirstLine)) return { columnSeparator: '\t', rowSeparator: '\n\n' };
  const arePairs = blocks.every((lines) => lines.length === 2);
  return arePairs && guessColumnSeparator(pieces.join('\n'), true) === ''
    ? { columnSeparator: '\n', rowSeparator: '\n\n' }
    : null;
}

function guessOneLine(line: string, pieces: (separator: string) => string[]): Separators | null {
  const isHeaderAlone = pieces(',').every(readLabel) && !line.includes(', ');
  if (line.startsWith('"') || isHeaderAlone) return null;
  for (const rowSeparator of [';', ',']) {
    const rows = pieces(rowSeparator);
    const inEveryRow = (separator: string): boolean =>
      separator !== rowSeparator && rows.every((row) => row.trim().indexOf(separator) > 0);
    const columnSeparator = ['\t', ' - ', ' = ', ','].find(inEveryRow);
    // In `Oui, merci;Yes, thanks` the commas are prose.
    const isProse = columnSeparator === ',' && rows.some((row) => !/,\S/.test(row));
    if (rows.length > 1 && columnSeparator && !isProse) return { columnSeparator, rowSeparator };
  }
  if (/[\t|]/.test(line) || hasTypedSeparator(line)) return null;
  const commas = line.includes(';') ? ['; '] : [',', '、', '，', '،'];
  const rowSeparator = commas.find((comma) => pieces(comma).length > 2);
  return rowSeparator && !/;\S/.test(line) ? { columnSeparator: '', rowSeparator } : null;
}
