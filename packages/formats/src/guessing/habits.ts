// How the cards of a list are usually written, by which its other rows stand out.
import { scriptOf } from '../languages/scripts';
import { countWords, matching, median, sampleOf, share, tally } from '../measures';
import { filledCells, gapBetween, isAllBold, isFilled, isLine, isWide, type Row } from '../table';
import { ADDRESS, isInCapitals, namesASection } from './headings';

const SAMPLE_ROWS = 200;
export const SENTENCE = /[.!。！]["”)]?$|^["“(].*["”)]$/;

/** The part of the list's rows that show each habit. */
export interface Habits {
  /** Of the cards in the sample. */
  count: number;
  /** Whether the fronts are in the order of the alphabet. */
  isSorted: boolean;
  pairs: number;
  items: number;
  tableRows: number;
  /** The number of empty lines that most rows have above them, and the part that have more. */
  usualGap: number;
  gaps: number;
  bold: number;
  capitals: number;
  initialCapitals: number;
  /** Whether several rows have one cell, and each of those starts with a capital. */
  hasLoneCapitals: boolean;
  sectionNames: number;
  figures: number;
  sentences: number;
  addresses: number;
  questions: number;
  /** The number of words that most fronts have. */
  frontWords: number;
  /** Likewise, the cells that a card fills. */
  width: number;
  /** Those that more than a few fronts are in. */
  scripts: Set<string>;
  inTwoScripts: number;
  /** Such as `Example` and `Synonyms`, which start the lines below each word. */
  fieldNames: Set<string>;
}

export const startsWithCapital = (text: string): boolean => /^\p{Lu}/u.test(text);
export const startsBold = (row: Row): boolean => isAllBold(row.cells.find(isFilled));
export const isInTwoScripts = (row: Row): boolean =>
  new Set(filledCells(row).map(scriptOf).filter(Boolean)).size > 1;

function fieldNamesIn(fronts: string[]): Set<string> {
  const names = fronts.map((front) => front.toLowerCase());
  // A word with several meanings has them one below another.
  const apart = tally(names.filter((name, at) => name !== names[at - 1]));
  const counts = names.map((name) => apart.get(name) ?? 0);
  if (share(counts, (count) => count === 1) < 0.2) return new Set();
  const often = Math.max(4, 0.15 * names.length);
  return new Set(
    names.filter((name, at) => (counts[at] ?? 0) >= often && /^\P{L}*\p{L}{2,12}\.?$/u.test(name)),
  );
}

export function habitsOf(rows: Row[]): Habits {
  const top = rows.slice(0, SAMPLE_ROWS);
  const sample = sampleOf(SAMPLE_ROWS, rows).filter(
    ({ kind }) => kind !== 'HEADING' && kind !== 'DETAIL',
  );
  const wide = sample.filter(isWide);
  const cards = wide.length > 0 ? wide : sample;
  const fronts = cards.map((row) => filledCells(row)[0] ?? '');
  const lone = sample.filter((row) => !isWide(row)).flatMap(filledCells);
  const initials = fronts.map((front) => front.slice(0, 1).toLowerCase());
  const gaps = top.slice(2).map((row, index) => gapBetween(top[index + 1], row));
  const usualGap = share(gaps, (gap) => gap > 0) > 0.85 ? median(gaps) : 0;
  return {
    count: cards.length,
    isSorted:
      wide.length > 4 &&
      share(initials.slice(1), (initial, at) => initial >= (initials[at] ?? '')) > 0.9,
    pairs: share(sample, isWide),
    items: share(cards, ({ kind }) => kind === 'ITEM'),
    tableRows: share(cards, ({ kind }) => kind === undefined || kind === 'HEADER'),
    usualGap,
    gaps: share(gaps, (gap) => gap > usualGap),
    bold: share(cards, startsBold),
    capitals: share(fronts, isInCapitals),
    initialCapitals: share(fronts, startsWithCapital),
    hasLoneCapitals: lone.length > 1 && lone.every(startsWithCapital),
    sectionNames: share(fronts, namesASection),
    figures: matching(fronts, /\d/),
    sentences: matching(fronts, SENTENCE),
    addresses: share(cards, (row) => ADDRESS.test(filledCells(row).at(-1) ?? '')),
    questions: matching(fronts, /[?？]$/),
    frontWords: median(fronts.map(countWords)),
    width: median(cards.map((row) => filledCells(row).length)),
    scripts: new Set(
      [...tally(fronts.map(scriptOf))].flatMap(([script, count]) =>
        count < 0.05 * fronts.length ? [] : script,
      ),
    ),
    inTwoScripts: share(wide, isInTwoScripts),
    fieldNames: fieldNamesIn(cards.some(isLine) ? fronts : []),
  };
}
