// What makes one line among fronts and backs look like a heading.
import { isASignpost, isInCapitals, namesASection } from '../../guessing/headings';
import { lineOf } from '../../lines';
import { countWords, share } from '../../measures';
import { isAllBold, type Row } from '../../table';

type Sign = (row: Row) => boolean;

const MOST_WORDS = 7;
const SIGNS: Sign[] = [
  (row) => namesASection(lineOf(row)),
  (row) => isASignpost(lineOf(row)),
  // `ATP` is a front.
  (row) => isInCapitals(lineOf(row)) && lineOf(row).length > 3,
  (row) => /^\/\/ |[:：]$/.test(lineOf(row)),
  (row) => isAllBold(row.cells[0]),
];

export const couldBeAHeading: Sign = (row) =>
  !row.marker && countWords(lineOf(row)) <= MOST_WORDS && SIGNS.some((sign) => sign(row));

/** `At school`, or a day such as `3/10`. */
export const isABareName: Sign = (row) =>
  !row.marker &&
  /^\p{Lu}\p{Ll}[\p{L}'’-]*(?: [\p{L}&]+){0,4}(?<=\p{L})$|^\d\d?[./]\d\d?$/u.test(lineOf(row));

/** Whether a line has a sign that few of these have. */
export function standsOutFrom(lines: Row[]): Sign {
  const rare = SIGNS.filter((sign) => share(lines, sign) < 0.4);
  return (row) => couldBeAHeading(row) && rare.some((sign) => sign(row));
}
