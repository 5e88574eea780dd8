// The rows among the cards that are none: headings, notes, a header again, a total.
import type { SkipReason } from '../reading';
import {
  filledCells,
  gapBetween,
  isAfterGap,
  isBelow,
  isBoldRow,
  isFilled,
  isLine,
  isTyped,
  isWide,
  textOf,
  type Row,
} from '../table';
import { isForm, isMarkedHeading, isRule, LONGEST_HEADING, namesASection } from './headings';
import { readLabel } from './labels';
import { share } from '../measures';
import { oddRowFinder } from './odd-rows';

const TOTAL =
  /^(grand |sub)?(totale?s?|totaal|sum|summe|gesamt|insgesamt|suma|razem|итого|всего|合計|合计|总计|총계|합계)(?!\p{L})/iu;

function isTotal(cells: string[]): boolean {
  const [first = '', ...others] = cells;
  const hasOnlyFigures = others.every((text) => /^\d/.test(text));
  return TOTAL.test(first) && hasOnlyFigures && /\d/.test(cells.join(''));
}

/** Figures alone, above or below a column of words: what a sheet has counted. */
function isACount(rows: Row[], index: number): boolean {
  if (rows.length < 10 || (index > 0 && index < rows.length - 1)) return false;
  const hasNoLetters = (row: Row): boolean =>
    filledCells(row).every((text) => /^[\d\s.,%]+$/.test(text));
  const startsWithAFigure = (row: Row): boolean => /^\P{L}*$/u.test(textOf(row.cells[0]));
  const row = rows[index];
  return (
    row !== undefined &&
    filledCells(row).length > 0 &&
    hasNoLetters(row) &&
    rows.filter(startsWithAFigure).length === 1
  );
}

/** `Author:` and a name, or a comment with the separator in it, beside fronts that are not so. */
function isAboutTheList(row: Row, rows: Row[]): boolean {
  const isNamed = (one: Row): boolean => /^\p{L}+:$|^# \p{L}/u.test(filledCells(one)[0] ?? '');
  const middle = rows.slice(3, Math.min(30, rows.length - 1));
  return isNamed(row) && isWide(row) && middle.length > 1 && share(middle, isNamed) < 0.2;
}

/** The part of the row's cells that are names, where they name several things. */
function namesIn(row: Row): number {
  const cells = filledCells(row);
  const labels = cells.flatMap((name) => readLabel(name) ?? []).filter(({ isSure }) => isSure);
  return new Set(labels.map(({ meaning }) => meaning)).size > 1 ? labels.length / cells.length : 0;
}

/** The header once more, its second line, or the header of a table below a line of text. */
function isHeader(row: Row, before: Row | null, header: Row | null, next?: Row): boolean {
  if (row.kind === 'HEADER') return true;
  if (!before || !isWide(row)) return false;
  if (header && repeats(row, header)) return true;
  if (
    (!isWide(before) || isTyped(before)) &&
    !isTyped(row) &&
    isBoldRow(row) &&
    next &&
    !isBoldRow(next)
  )
    return true;
  if (before === header) {
    const [front, back] = row.cells.map((cell) => readLabel(textOf(cell))?.meaning);
    if (front === 'question' && back === 'answer') return true;
    const [first, ownFirst] = [header, row].map(({ cells }) => cells.findIndex(isFilled));
    return namesIn(row) >= (first === ownFirst && !filledCells(row).every(readLabel) ? 1 : 0.4);
  }
  const startsAPart = isTyped(row)
    ? before.kind === 'HEADING'
    : isAfterGap(row, before) || !isWide(before);
  return startsAPart && namesIn(row) >= (row.cells.length > 2 ? 0.6 : 1);
}

/** Its numbers may differ: `Tier 2 words`, `Tier 3 words`. */
function repeats(row: Row, header: Row): boolean {
  const bare = (text = ''): string => text.toLowerCase().replace(/(?<=\p{L} )\d+/u, '');
  const [names, texts] = [filledCells(header), filledCells(row)];
  const others = texts.filter((text, at) => bare(text) !== bare(names[at]));
  // In a wide header, one cell may name the part below it.
  return texts.length > 1 && others.length <= Number(texts.length > 5);
}

function couldHeadASection(row: Row, next: Row): boolean {
  const text = filledCells(row).join(' ');
  if (isMarkedHeading(text)) return true;
  if (!isWide(next) && next.kind !== 'ITEM') return false;
  return text.length <= LONGEST_HEADING && /\p{L}/u.test(text) && !/^(\/\/|>)|[.!]$/.test(text);
}

/** One that fills its row, or stands beside a drawn line. */
function isHeadingAcross(row: Row): boolean {
  if (isLine(row) || row.cells.length < 2) return false;
  const [first = '', second] = row.cells.map(textOf);
  if (first.length > LONGEST_HEADING || (!isRule(first) && first.at(-1) !== second?.at(-1)))
    return false;
  const texts = filledCells(row).map((text) => text.replace(/^\P{L}+/u, ''));
  const names = texts.filter((text) => text !== '');
  const copies = names.filter((name) => name === names[0]).length;
  return isRule(first) ? names.length < 2 : copies > 2 && namesASection(names[0] ?? '');
}

const isPlainLine = (row?: Row): boolean => row?.kind === 'LINE' && isWide(row);

/** Why each of the rows below the header is no card, for those that are none. */
export function findOtherRows(rows: Row[], header: Row | null): Map<Row, SkipReason> {
  const isOdd = oddRowFinder(rows);
  const headers = new Set(
    rows.filter((row, at) => isHeader(row, rows[at - 1] ?? header, header, rows[at + 1])),
  );
  const others = new Map<Row, SkipReason>();
  const firstGap = rows
    .slice(0, 5)
    .findIndex((row, at) => isAfterGap(row, rows[at - 1]) && rows.slice(0, at).some(isWide));
  const top = rows.slice(0, Math.max(firstGap, 0)).filter((row) => isWide(row) && !isForm(row));
  // A table's title may have several rows, which one gap sets apart.
  const start = rows.slice(0, 5).findIndex((row) => isWide(row) || isLine(row));
  let cardAbove: Row | undefined;

  function reasonFor(row: Row, index: number): SkipReason | undefined {
    if (row.kind === 'HEADING') return 'HEADING';
    if (row.kind === 'DETAIL' || isForm(row)) return 'NOTE';
    if (headers.has(row)) return 'HEADER';
    if (index > 0 && index >= rows.length - 2 && isTotal(filledCells(row))) return 'NOTE';
    const next = rows[index + 1];
    const standsBelow = !next && isAfterGap(row, rows[index - 1]);
    if ((others.size === index || standsBelow) && isAboutTheList(row, rows)) return 'NOTE';
    if (isACount(rows, index)) return 'NOTE';
    if (row.cells.length > 1 && row.cells.every((cell) => isRule(textOf(cell)))) return 'NOTE';
    if (isHeadingAcross(row)) return 'HEADING';
    const setting = {
      isFirst: others.size === index && next !== undefined,
      gapAbove: gapBetween(rows[index - 1] ?? header, row),
      gapBelow:
        index < start ? gapBetween(row, rows[start]) - (start - index - 1) : gapBetween(row, next),
      isAmongPlainLines: [-2, -1, 0].some((from) =>
        [0, 1, 2].every((step) => isPlainLine(rows[index + from + step])),
      ),
      isAloneAtTheTop: top.length === 1 && top[0] === row,
      followsANote: others.get(rows[index - 1] ?? row) === 'NOTE',
      cardAbove,
      next,
      precedesAHeader: next !== undefined && headers.has(next),
    };
    if (!isOdd(row, setting)) return undefined;
    const hangs = cardAbove !== undefined && isBelow(row, cardAbove);
    return next && !hangs && couldHeadASection(row, next) ? 'HEADING' : 'NOTE';
  }

  rows.forEach((row, index) => {
    const reason = reasonFor(row, index);
    if (reason) others.set(row, reason);
    if (reason !== 'NOTE') cardAbove = !reason && isWide(row) ? row : undefined;
  });
  return others;
}
