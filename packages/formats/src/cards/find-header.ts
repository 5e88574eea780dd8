import { filledCells, share, textOf, type Row } from '../table';
import { readLabel } from './labels';

const ROWS_SEARCHED = 10;
const ROWS_COMPARED = 50;

/** The rows above the cards. */
export interface Heading {
  titles: Row[];
  header: Row | null;
}

/** Taking a card for a header loses it, so a header needs evidence. Told there is none, keeps every row. */
export function findHeader(rows: Row[], hasHeader: boolean | undefined): Heading {
  if (hasHeader === false) return { titles: [], header: null };
  const top = rows.slice(0, ROWS_SEARCHED);
  const found = top.findIndex(
    (row, index) =>
      standsBelowTitles(row, top.slice(0, index)) &&
      isHeader(row, rows.slice(index + 1, index + 1 + ROWS_COMPARED)),
  );
  const start = found === -1 ? countTitles(top) : found;
  const header = found !== -1 || hasHeader ? rows[start] : undefined;
  return { titles: rows.slice(0, start), header: header ?? null };
}

function standsBelowTitles(row: Row, above: Row[]): boolean {
  const width = filledCells(row).length;
  const followsAGap = above.length <= 5 && width > 1 && above.at(-1)?.number !== row.number - 1;
  return followsAGap || above.every((title) => filledCells(title).length < width);
}

/** With no header to go by, a lone cell is a card with one side, unless something sets it apart. */
function countTitles(top: Row[]): number {
  const count = top.findIndex((row) => filledCells(row).length > 1);
  const [last, next] = [top[count - 1], top[count]];
  if (!last || !next || count > 2) return 0;
  const isSetApart = next.number > last.number + 1 || /^(#|\/\/) /.test(textOf(last.cells[0]));
  return isSetApart ? count : 0;
}

function isHeader(row: Row, below: Row[]): boolean {
  const names = filledCells(row);
  const labels = names.map(readLabel).filter((label) => label !== undefined);
  if (names.length === 1) {
    const isCapitalised = (cells: string[]): boolean => /^\p{Lu}/u.test(cells.join(''));
    return (
      labels[0]?.role === 'front' &&
      below.every((other) => filledCells(other).length === 1) &&
      isCapitalised(names) &&
      share(below, (other) => !isCapitalised(filledCells(other))) > 0.5
    );
  }
  // `no, nein` and `a, un` are cards.
  const telling = labels.filter(({ role }) => role !== 'id' || names.length > 2);
  const meanings = new Set(telling.map(({ meaning }) => meaning));
  if (meanings.size >= 2 && labels.length >= names.length / 2) return true;
  if (labels.length > meanings.size || names.some((name) => name.length > 40)) return false;
  return differsFromColumns(row, below, labels.length > 0);
}

/** A word above a column of numbers, or Latin letters above a column in another script. */
function differsFromColumns(row: Row, below: Row[], hasLabel: boolean): boolean {
  if (
    !filledCells(row).every((name) => /^\p{Script=Latin}[\p{Script=Latin}\d _().-]*$/u.test(name))
  ) {
    return false;
  }
  return row.cells.map(textOf).some((name, column) => {
    const cells = below.map((other) => textOf(other.cells[column])).filter((cell) => cell !== '');
    const isLatin = (cell: string): boolean => /\p{Script=Latin}/u.test(cell);
    // Loan words such as `OK` and `CD` are written in capitals.
    return /\p{Ll}/u.test(name) && cells.length >= (hasLabel ? 2 : 4) && !cells.some(isLatin);
  });
}
