import { MAX_WRITTEN_CELLS, MAX_WRITTEN_CHARACTERS, tooManyColumns, tooMuchText } from '../limits';

/**
 * When quotes around a cell are markup. A saved file may quote any cell. The clipboard quotes only
 * cells that need it, so its other quotes are the teacher's. Quizlet and typed lists quote nothing.
 */
export type Quoting = 'ANY' | 'WHERE_NEEDED' | 'NONE';

/**
 * Splits delimited text with LF line ends. CSV libraries let a stray quote swallow the rows below
 * it; here a quote that does not properly close its cell is just a character.
 */
export function* splitRows(text: string, separator: string, quoting: Quoting): Generator<string[]> {
  let cells: string[] = [];
  for (let at = 0, row = 1; at <= text.length;) {
    const cell = quotedCell(text, at, separator, quoting) ?? plainCell(text, at, separator);
    if (cell.text.length > MAX_WRITTEN_CHARACTERS) throw tooMuchText();
    if (cells.push(cell.text) > MAX_WRITTEN_CELLS) throw tooManyColumns(row);
    if (text.startsWith(separator, cell.end)) {
      at = cell.end + separator.length;
    } else {
      yield cells;
      cells = [];
      row++;
      at = cell.end + 1;
    }
  }
}

interface Cell {
  text: string;
  /** Where the separator or line end after the cell stands. */
  end: number;
}

function plainCell(text: string, start: number, separator: string): Cell {
  let end = start;
  while (!endsCell(text, end, separator)) end++;
  return { text: text.slice(start, end), end };
}

function quotedCell(text: string, start: number, separator: string, quoting: Quoting): Cell | null {
  const open = skipSpaces(text, start, separator);
  if (quoting === 'NONE' || text[open] !== '"') return null;

  let close = text.indexOf('"', open + 1);
  while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close === -1) return null;
  const end = skipSpaces(text, close + 1, separator);
  if (!endsCell(text, end, separator)) return null;

  const inside = text.slice(open + 1, close);
  if (quoting === 'WHERE_NEEDED' && !/[\t\n]|""/.test(inside)) return null;
  const isTwoStrayQuotes =
    separator === '\t' && inside.includes('\t') && inside.includes('\n') && !inside.includes('""');
  if (isTwoStrayQuotes) return null;
  if (inside.length > MAX_WRITTEN_CHARACTERS) throw tooMuchText();
  return { text: inside.replaceAll('""', '"'), end };
}

function skipSpaces(text: string, start: number, separator: string): number {
  let at = start;
  while (text[at] === ' ' && !text.startsWith(separator, at)) at++;
  return at;
}

function endsCell(text: string, at: number, separator: string): boolean {
  return at >= text.length || text[at] === '\n' || text.startsWith(separator, at);
}
