import { share } from '../measures';
import { isMarkedHeading } from '../guessing/headings';
import type { Row } from '../table';
import { CHANGE_OF_LOOK, cutCell, outlineOf } from '../lines';

/** Of a line, as much as is searched. */
const START = 300;
/** Things that pupils count seldom go beyond a dozen. */
const MOST_COUNTED = 12;

/** In `1. - first` the number is the word. */
const BEFORE_A_WORD = String.raw`(?=[^\s,;])(?![-–—=:]\s)`;
const marker = (pattern: string): RegExp =>
  new RegExp(String.raw`^[ \t\u00a0]{0,20}(?:${pattern})${BEFORE_A_WORD}`, 'u');

/** In `- 5` the dash is a sign. */
const BULLET = marker(
  String.raw`[•◦▪●○■□▫‣⁃·・➢➤►▶🔹🔸✓✔✅\uf0b7\uf0a7\uf0d8][ \t\u00a0]*|(?:[-=]{1,2}>|[=→⇒])[ \t\u00a0]+|[-–*+.>:](?:\t|[ \u00a0](?![\d.,]+(?:[\t;]|$| [-–=] )))[ \t\u00a0]*`,
);
/** One that is indented, or among bullets, is a bullet even before a number. */
const SURE_BULLET = marker('[-*] ');
const DASH = marker('- ?');
/** `-ing` and `-ed` are words. */
const NO_ENDING = /^\s*-(?:\p{Lu}|\p{L}{7}|\p{L}+ \p{L})/u;
const NUMBER = marker(
  String.raw`(?:\p{So} ?)?[(\[]?(\d{1,5})(?:[.)、．]|\]\.?|\ufe0f?\u20e3)(?!\d)[ \t\u00a0]*`,
);
const DASHED_NUMBER = marker(String.raw`(\d{1,5}) ?[-–] ?(?!\d)`);
const BARE_NUMBER = marker(String.raw`(\d{1,5})[ \u00a0]+(?![-+−×x*÷/:] )`);
const LETTER = marker(String.raw`\(?([a-zA-Z])[.)][ \t\u00a0]+`);

/** The part of the lines that must have a marker. A card may have further lines below it. */
export const LEAST_MARKED = { cards: 0.3, words: 0.6 };

/**
 * What the list's bullets or numbers look like, its main ones first. Numbers must count up: `1. Mai`,
 * `3. Oktober` do not. One with no stop may be a front, so a whole card must follow it.
 */
export function findMarkers(
  sample: Row[],
  least: number,
  isACard: (text: string) => boolean,
): RegExp[] {
  const lines = sample
    .filter(({ kind }) => kind === 'LINE')
    .map(beginningOf)
    .filter((line) => !isMarkedHeading(line));
  const has = (pattern: RegExp, count: number): boolean => {
    const marks = lines.map((line) => pattern.exec(line)).filter((mark) => mark !== null);
    if (marks.length === 0 || marks.length < count) return false;
    if (pattern === BULLET) return true;
    if (pattern === DASH) return share(marks, ({ input }) => NO_ENDING.test(input)) >= 0.3;
    const mayBeAFront = pattern === BARE_NUMBER || pattern === DASHED_NUMBER;
    if (mayBeAFront && share(marks, (mark) => isACard(textAfter(mark))) < 0.8) return false;
    if (pattern === BARE_NUMBER && !onlyCount(marks, lines.length)) return false;
    return countsUp(marks.map((mark) => mark[1] ?? '')) && !numberOneThing(marks);
  };
  const main = [NUMBER, BULLET, DASH, DASHED_NUMBER, BARE_NUMBER, LETTER].filter((pattern) =>
    has(pattern, least * lines.length),
  );
  // Notes have lists within lists, and change their habits as they go.
  const others = [NUMBER, DASHED_NUMBER].filter((pattern) => has(pattern, 3));
  return least === LEAST_MARKED.cards
    ? [...main, ...others, BULLET, ...(main.includes(BULLET) ? [SURE_BULLET] : [])]
    : main;
}

/** In `1 apple`, `2 pears` and `1914 War`, the number is part of the front. */
function onlyCount(marks: RegExpExecArray[], lines: number): boolean {
  const numbers = marks.map((mark) => mark[1] ?? '');
  const isAList =
    marks.length > MOST_COUNTED || share(marks, ({ input }) => /\s[-–—=]\s|\?/.test(input)) > 0.6;
  // Where backs have lines of their own, `12 months` among them would lose its number too.
  return (
    isAList && Number(numbers[0]) < 1000 && countsUp(numbers, marks.length < 0.7 * lines ? 1 : 0.6)
  );
}

function beginningOf({ cells }: Row): string {
  return outlineOf(cells[0]).slice(0, START).replace(CHANGE_OF_LOOK, ' ');
}

function textAfter({ input, 0: mark }: RegExpExecArray): string {
  return input.slice(mark.length);
}

function countsUp(marks: string[], least = 0.6): boolean {
  const values = marks.map((mark) => parseInt(mark, /\d/.test(mark) ? 10 : 36));
  // Each section may start again.
  const steps = values
    .slice(1)
    .map((value, index) => value - (values[index] ?? 0))
    .filter((step, index) => step >= 0 || values[index + 1] !== values[0]);
  // A longer list may have lost an item here and there.
  return share(steps, (step) => step === 1 || (step === 2 && steps.length > 3)) >= least;
}

/** In `1. Januar`, `2. Januar` the numbers are all that tells the cards apart. */
function numberOneThing(marks: RegExpExecArray[]): boolean {
  const fronts = marks.map(
    (mark) =>
      textAfter(mark)
        .replace(/^Q: /, '')
        .split(/[\t;|]|,\S|\s[-–—=]\s|: /)[0],
  );
  return new Set(fronts).size <= fronts.length / 2;
}

/** A line with one of the markers becomes an item without it. */
export function withoutMarker(row: Row, patterns: RegExp[]): Row {
  if (row.kind !== 'LINE') return row;
  const start = beginningOf(row);
  const nested = (row.depth ?? 0) > 1 && patterns.includes(BULLET) ? [SURE_BULLET] : [];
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
