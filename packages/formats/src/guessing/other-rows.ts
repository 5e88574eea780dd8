// The rows among the cards that are none: headings, notes, a header again, a total.
import type { SkipReason } from '../reading';
import { filledCells, isAllBold, isFilled, textOf, type Row } from '../table';

import { readLabel } from './labels';
import { ramp, sampleOf, share } from './measures';
import { weigh, type Evidence } from './weigh';

const SAMPLE_ROWS = 200;
const LONGEST_HEADING = 80;

const MARKED_HEADING = /^#{1,6} ?\p{L}|^#{1,6} |^(={2,}|-{2,}|\*{2,}|_{2,}|\[|【).*[-=*_\]】]$/u;
const COMMENT = /^(\/\/|[%;>] |#|```|<!--)|^[-=_*~#. ]{3,}$/;
const TOTAL =
  /^(grand |sub)?(totale?s?|totaal|sum|summe|gesamt|insgesamt|suma|razem|итого|всего|合計|合计|总计|총계|합계)(?!\p{L})/iu;

/** `Unit 3`, `Lektion 12: Essen` or `第3課`. */
export function namesASection(text: string): boolean {
  const [, word = ''] = /^(\p{L}{2,12})\.? ?(\d|[IVX]+\b)/u.exec(text) ?? [];
  return readLabel(word)?.role === 'section' || /^第.{1,3}[課课章]/.test(text);
}

export function isMarkedHeading(text: string): boolean {
  return text.length <= LONGEST_HEADING && MARKED_HEADING.test(text);
}

/** A heading without the signs that mark it. */
export function sectionName(row: Row): string {
  const text = filledCells(row).join(': ').slice(0, LONGEST_HEADING).toWellFormed();
  return text.replace(/^[-#=*_[【%/ ]+|[-#=*_\]】:： ]+$/g, '');
}

/** The part of the list's rows that show each habit. */
interface Habits {
  pairs: number;
  items: number;
  tableRows: number;
  gaps: number;
  bold: number;
  capitals: number;
  initialCapitals: number;
  sectionNames: number;
}

interface Suspect {
  row: Row;
  text: string;
  isLone: boolean;
  isFirst: boolean;
  followsAGap: boolean;
  precedesAGap: boolean;
  habits: Habits;
}

const isInCapitals = (text: string): boolean => /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
const startsWithCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
const isWide = (row: Row): boolean => row.cells.filter(isFilled).length > 1;
const startsBold = (row: Row): boolean => isAllBold(row.cells.find(isFilled));
/** A sign says something only where the other rows lack it. */
const rare = (habit: number): number => 1 - ramp(habit, 0.2, 0.5);

/** A row with one side is a card, unless enough sets it apart. */
const OF_NO_CARD: Evidence<Suspect> = {
  mostRowsAreCards: [-3, () => true],
  hasTwoSides: [-2.2, ({ isLone }) => !isLone],
  isLoneAmongPairs: [1.5, ({ isLone, habits }) => isLone && ramp(habits.pairs, 0.4, 0.7)],
  isMarkedSo: [
    4,
    ({ text, isLone, habits }) =>
      isLone && (isMarkedHeading(text) || (COMMENT.test(text) && habits.pairs > 0.3)),
  ],
  namesASection: [
    3.5,
    ({ text, isLone, row, habits }) =>
      (isLone || row.kind === 'LINE') && namesASection(text) && rare(habits.sectionNames),
  ],
  isNoItemOfTheList: [3.5, ({ row, habits }) => row.kind === 'LINE' && habits.items > 0.5],
  standsOutsideTheTable: [
    6,
    ({ row, isLone, habits }) => isLone && row.kind !== undefined && habits.tableRows > 0.5,
  ],
  isAnUndividedLine: [
    0.8,
    ({ row, isLone, habits }) => isLone && row.kind === 'LINE' && habits.pairs > 0.6,
  ],
  endsInAColon: [2, ({ text, isLone }) => isLone && /[:：]$/.test(text)],
  comesFirst: [1, ({ isFirst }) => isFirst],
  followsAGap: [1.7, ({ followsAGap, habits }) => followsAGap && rare(habits.gaps)],
  precedesAGap: [1, ({ precedesAGap, habits }) => precedesAGap && rare(habits.gaps)],
  isATitleSetApart: [
    1.5,
    ({ isFirst, precedesAGap, habits }) => isFirst && precedesAGap && habits.gaps < 0.2,
  ],
  isBold: [2.5, ({ row, isLone, habits }) => isLone && startsBold(row) && rare(habits.bold)],
  isInCapitals: [
    1.7,
    ({ text, isLone, habits }) => isLone && isInCapitals(text) && rare(habits.capitals),
  ],
  hasACapital: [1, ({ text, habits }) => startsWithCapital(text) && rare(habits.initialCapitals)],
  isProse: [
    1.7,
    ({ row, text, isLone }) => isLone && row.kind === 'LINE' && text.length > LONGEST_HEADING,
  ],
};

function habitsOf(rows: Row[]): Habits {
  const top = rows.slice(0, SAMPLE_ROWS);
  const sample = sampleOf(SAMPLE_ROWS, rows).filter(({ kind }) => kind !== 'HEADING');
  const wide = sample.filter(isWide);
  const cards = wide.length > 0 ? wide : sample;
  const fronts = cards.map((row) => filledCells(row)[0] ?? '');
  return {
    pairs: share(sample, isWide),
    items: share(cards, ({ kind }) => kind === 'ITEM'),
    tableRows: share(cards, ({ kind }) => kind === undefined || kind === 'HEADER'),
    gaps: share(top.slice(2), (row, index) => row.number - 1 !== top[index + 1]?.number),
    bold: share(cards, startsBold),
    capitals: share(fronts, isInCapitals),
    initialCapitals: share(fronts, startsWithCapital),
    sectionNames: share(fronts, namesASection),
  };
}

function isTotal(cells: string[]): boolean {
  const [first = '', ...others] = cells;
  const hasOnlyFigures = others.every((text) => /^\d/.test(text));
  return TOTAL.test(first) && hasOnlyFigures && /\d/.test(cells.join(''));
}

/** The part of the row's cells that are names, where they name several things. */
function namesIn(row: Row): number {
  const cells = filledCells(row);
  const labels = cells.flatMap((name) => readLabel(name) ?? []).filter(({ isSure }) => isSure);
  return new Set(labels.map(({ meaning }) => meaning)).size > 1 ? labels.length / cells.length : 0;
}

/** The header once more, its second line, or the header of another table. */
function isHeaderAgain(row: Row, before: Row, header: Row, startsAPart: boolean): boolean {
  const spelt = (one: Row): string => filledCells(one).join().toLowerCase();
  if (spelt(row) === spelt(header)) return true;
  if (before !== header) return startsAPart && namesIn(row) === 1;
  const [first, ownFirst] = [header, row].map(({ cells }) => cells.findIndex(isFilled));
  return namesIn(row) >= (first === ownFirst ? 1 : 0.4);
}

/** Why each of the rows below the header is no card, for those that are none. */
export function findOtherRows(rows: Row[], header: Row | null): Map<Row, SkipReason> {
  const habits = habitsOf(rows);

  const others = new Map<Row, SkipReason>();
  let isFirst = true;
  rows.forEach((row, index) => {
    const [before = header, after] = [rows[index - 1], rows[index + 1]];
    const followsAGap = before !== null && (before.lastNumber ?? before.number) < row.number - 1;
    const isHeader =
      row.kind === 'HEADER' ||
      (header && before && isHeaderAgain(row, before, header, followsAGap || others.has(before)));
    const cells = filledCells(row);
    const [text = ''] = cells;
    const isPlainCard = isWide(row) && row.kind !== 'LINE';
    const suspect: Suspect = {
      row,
      text,
      habits,
      isFirst: isFirst && after !== undefined,
      followsAGap,
      isLone: !isWide(row),
      precedesAGap: after !== undefined && after.number > row.number + 1,
    };
    if (row.kind === 'HEADING') others.set(row, 'HEADING');
    else if (isHeader) others.set(row, 'HEADER');
    else if (index > 0 && index >= rows.length - 2 && isTotal(cells)) others.set(row, 'NOTE');
    else if (!isPlainCard && text && weigh(OF_NO_CARD, suspect) > 0) {
      others.set(row, after && isShortLine(row) ? 'HEADING' : 'NOTE');
    } else isFirst = false;
  });
  return others;
}

function isShortLine(row: Row): boolean {
  const text = textOf(row.cells.find(isFilled));
  return text.length <= LONGEST_HEADING && /\p{L}/u.test(text) && !/^(\/\/|>)|[.!]$/.test(text);
}
