import { filledCells, isAfterGap, isLine, isTyped, isWide, textOf, type Row } from '../table';
import { profileColumns } from './columns';
import { isForm, isRule, namesASection } from './headings';
import { readLabel } from './labels';
import { commonest } from '../measures';
import type { Weighed } from './weigh';
import { rankAsHeaders, ROWS_COMPARED } from './header-evidence';

const ROWS_SEARCHED = 12;

/** Titles are narrower than the header, or an empty row sets them apart. */
function standsBelowCards(row: Row, above: Row[]): boolean {
  const names = filledCells(row);
  const cards = above.filter(
    (other) =>
      !other.kind &&
      !isForm(other) &&
      !isATitle(other) &&
      filledCells(other).length >= names.length,
  );
  const lines = above.filter(isLine);
  if (above.filter((other) => isWide(other) && isTyped(other)).length > 3) return true;
  const followsAGap = names.length > 1 && isAfterGap(row, above.at(-1));
  if (isLine(row)) {
    return lines.some((line) => filledCells(line).length >= names.length);
  }
  return cards.length > (followsAGap ? 5 : 0);
}

/** `Cells: key words`, `Teacher:` beside a name and `Unit 1` beside its topic name no columns. */
function isATitle(row: Row): boolean {
  const [first = '', second = '', other] = filledCells(row);
  const labels = [first, second].flatMap((name) => readLabel(name) ?? []);
  if (!second || other || labels.filter(({ isSure }) => isSure).length > 1) return false;
  return (
    isLine(row) ||
    (first.endsWith(':') && !second.endsWith(':')) ||
    (namesASection(first) && labels.length < 2) ||
    /\p{L} (19|20)\d\d$/u.test(second)
  );
}

/** The rows that could be the header, and null for none. */
export function rankHeaders(rows: Row[]): Weighed<Row | null>[] {
  // A document may have pages of prose above its table.
  const start = Math.max(0, rows.findIndex(isWide));
  const candidates = rows.slice(start, start + ROWS_SEARCHED).flatMap((row, offset) => {
    const index = start + offset;
    const names = filledCells(row);
    const above = rows.slice(0, index);
    const next = rows.slice(index + 1, index + 1 + ROWS_COMPARED);
    const isACopy = (other: Row): boolean => filledCells(other).join() === names.join();
    const wide = next.filter(isWide);
    const below = isWide(row)
      ? wide.filter((other) => other.kind !== 'HEADER' && !isACopy(other))
      : next;
    const comesAgain = wide.some((other, at) => isACopy(other) && isAfterGap(other, wide[at - 1]));
    const labels = names.flatMap((name) => readLabel(name) ?? []);
    const canHead = isWide(row) || (index === 0 && names.length === 1);
    if (
      !canHead ||
      isATitle(row) ||
      row.kind === 'DETAIL' ||
      isForm(row) ||
      names.some(isRule) ||
      row.kind === 'HEADING' ||
      standsBelowCards(row, above)
    )
      return [];
    const columns = profileColumns(below).map((column) => ({
      name: textOf(row.cells[column.index]),
      column,
    }));
    return { row, above, next: next[0], below, comesAgain, names, labels, columns };
  });
  const ranked = rankAsHeaders(candidates).map(({ guess, score }) => ({
    guess: guess.row,
    score,
  }));
  return [{ guess: null, score: 0 }, ...ranked.slice(0, 1)].sort((a, b) => b.score - a.score);
}

/** Told that there is a header, the first row that is as wide as most. */
export function firstFullRow(rows: Row[]): Row | null {
  const widths = rows.slice(0, ROWS_COMPARED).map((row) => filledCells(row).length);
  const least = Math.min(2, commonest(widths.slice(1)) ?? 1);
  return rows.find((row) => filledCells(row).length >= least) ?? null;
}
