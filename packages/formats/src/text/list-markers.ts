import { share } from '../measures';
import { isMarkedHeading } from '../guessing/headings';
import type { Row } from '../table';
import { cutCell, outlineOf } from '../lines';

/** Of a line, as much as is searched. */
const START = 300;

/** In `1. - first` the number is the word. */
const BEFORE_A_WORD = String.raw`(?=[^\s,;])(?![-–—=:]\s)`;
const marker = (pattern: string): RegExp =>
  new RegExp(String.raw`^[ \t\u00a0]{0,20}(?:${pattern})${BEFORE_A_WORD}`, 'u');

/** In `- 5` the dash is a sign. */
const BULLET = marker(
  String.raw`[•◦▪●○■□▫‣⁃·・➢➤►▶🔹🔸✓✔✅\uf0b7\uf0a7\uf0d8][ \t\u00a0]*|[-–*+.>:](?:\t|[ \u00a0](?![\d.,]+(?:[\t;]|$| [-–=] )))[ \t\u00a0]*`,
);
/** An indented one is a bullet even before a number. */
const NESTED_BULLET = marker('[-*] ');
/** `-ing` and `-ed` are words. */
const TIGHT_DASH = marker(String.raw`-(?=\p{Lu}|\p{L}{6}|\p{L}+ \p{L})`);
const ANY_DASH = marker('- ?');
const NUMBER = marker(String.raw`(?:\p{So} ?)?[(\[]?(\d{1,5})(?:[.)、．]|\]\.?)(?!\d)[ \t\u00a0]*`);
/** A number with no stop is a marker only before a whole pair. */
const BARE_NUMBER = marker(
  String.raw`(\d{1,5})(?:\s?[-–])?[ \t\u00a0]+(?=[^\t\d][^\t]*\s[-–—=]\s[^\t]*$)`,
);
const DASHED_NUMBER = marker(String.raw`(\d{1,5}) ?[-–] ?(?=\p{L}[^\t]*(?:[|\t=?]|: ) ?\S)`);
const LETTER = marker(String.raw`\(?([a-zA-Z])[.)][ \t\u00a0]+`);

/** The part of the lines that must have a marker. A typed item may have further lines below it. */
export const LEAST_MARKED = { typed: 0.3, other: 0.6 };

/**
 * What the list's bullets or numbers look like, its main ones first. Numbers must count up: `1. Mai`,
 * `3. Oktober` do not.
 */
export function findMarkers(sample: Row[], least: number): RegExp[] {
  const lines = sample
    .filter(({ kind }) => kind === 'LINE')
    .map(({ cells }) => outlineOf(cells[0]).slice(0, START))
    .filter((line) => !isMarkedHeading(line));
  const has = (pattern: RegExp, count: number): boolean => {
    const marks = lines.map((line) => pattern.exec(line)).filter((mark) => mark !== null);
    if (marks.length === 0 || marks.length < count) return false;
    if (pattern === BULLET || pattern === TIGHT_DASH) return true;
    return countsUp(marks.map((mark) => mark[1] ?? '')) && !numberOneThing(marks);
  };
  const main = [NUMBER, BULLET, TIGHT_DASH, BARE_NUMBER, DASHED_NUMBER, LETTER].find((pattern) =>
    has(pattern, least * lines.length),
  );
  // Notes have lists within lists, and change their habits as they go.
  const others = least === LEAST_MARKED.typed ? [...(has(NUMBER, 3) ? [NUMBER] : []), BULLET] : [];
  return [...(main ? [main === TIGHT_DASH ? ANY_DASH : main] : []), ...others];
}

function countsUp(marks: string[]): boolean {
  const values = marks.map((mark) => Number(mark) || mark.charCodeAt(0));
  // Each section may start again.
  const steps = values
    .slice(1)
    .map((value, index) => value - (values[index] ?? 0))
    .filter((step, index) => step >= 0 || values[index + 1] !== values[0]);
  // A longer list may have lost an item here and there.
  return share(steps, (step) => step === 1 || (step === 2 && steps.length > 3)) >= 0.6;
}

/** In `1. Januar`, `2. Januar` the numbers are all that tells the cards apart. */
function numberOneThing(marks: RegExpExecArray[]): boolean {
  const fronts = marks.map(
    ({ input, 0: mark }) =>
      input
        .slice(mark.length)
        .replace(/^Q: /, '')
        .split(/\t|\s[-–—=]\s|: /)[0],
  );
  return new Set(fronts).size <= fronts.length / 2;
}

/** A line with one of the markers becomes an item without it. */
export function withoutMarker(row: Row, patterns: RegExp[]): Row {
  if (row.kind !== 'LINE') return row;
  const start = outlineOf(row.cells[0]).slice(0, START);
  const nested = (row.depth ?? 0) > 1 && patterns.includes(BULLET) ? [NESTED_BULLET] : [];
  const mark = [...patterns, ...nested].map((pattern) => pattern.exec(start)?.[0]).find(Boolean);
  if (!mark) return row;
  return { ...row, kind: 'ITEM', marker: mark.trim(), cells: [cutCell(row.cells[0], mark.length)] };
}

/** The same for a row that is already divided, in which the marker may be a cell. */
export function cellsWithoutMarker(cells: string[], pattern: RegExp): string[] | undefined {
  const [first = '', ...rest] = cells;
  const mark = pattern.exec(cells.slice(0, 2).join('\t').slice(0, START))?.[0];
  if (mark === undefined) return undefined;
  return mark.length > first.length ? rest : [first.slice(mark.length), ...rest];
}
