// How people write a heading in plain text.
import { filledCells, textOf, type Row } from '../table';
import { readLabel } from './labels';

export const LONGEST_HEADING = 80;

const MARKED_HEADING =
  /^#{1,6} ?\p{L}|^#{1,6} |^(={2,}|-{2,}|\*{2,}|_{2,}).*[-=*_]$|^[[【][^[\]【】]+[\]】]$/u;

const PAGE = /^(?:(?:pp?|pg|s)\. ?|(?:pages?|seite|página) (?:- )?)\d+(?:[-–]\d+)?$/i;

/** `Unit 3`, `Lektion 12: Essen`, `p. 40` or `第3課`. */
export function namesASection(text: string): boolean {
  const [, word = ''] = /^(\p{L}{2,12})\.? ?(\d|[IVX]+\b)/u.exec(text) ?? [];
  return (
    (word !== '' && readLabel(word)?.role === 'section') ||
    /^第.{1,3}[課课章]/.test(text) ||
    PAGE.test(text)
  );
}

/** With or without a name before it. */
export const ADDRESS = /^(?:[\p{L} ]{1,20}: )?(?:https?:\/\/|www\.)\S+$/iu;
const SIGNPOSTS = [/^\d{1,4}([-/.])\d\d?\1\d{1,4}$/, /^[IVX]+\. \p{L}/u, ADDRESS];

/** A date, a part such as `IV. Travel`, or the address that the list came from. */
export function isASignpost(text: string): boolean {
  return SIGNPOSTS.some((pattern) => pattern.test(text));
}

export function isMarkedHeading(text: string): boolean {
  return text.length <= LONGEST_HEADING && /[\p{L}\d]/u.test(text) && MARKED_HEADING.test(text);
}

export function isInCapitals(text: string): boolean {
  return /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** A line for pupils to write on, bare or as in `Name: ____ Date: ____`. */
export function isBlankToFill(text: string): boolean {
  const parts = text.split(/[_.…]{3}[_.…/\s]*/, 9);
  return parts.length > 1 && parts.every((part) => /^(\p{L}[\p{L} ]{0,15}:\s*)?$/u.test(part));
}

/** The top of a worksheet, as a line or as a table. */
export function isForm(row: Row): boolean {
  const cells = filledCells(row);
  if (!/^(?:name|nom|nombre|naam|nome|date|datum|fecha|class|klasse)\b/i.test(cells[0] ?? ''))
    return false;
  const text = cells.join(' ').slice(0, 300);
  return /___|\.{5}|……/.test(text) || /^(\p{L}+: *){2,}$/u.test(text);
}

/** A line that is drawn across the page. */
export function isRule(text: string): boolean {
  return /^\s*([-=_*~#─━—] ?)\1{2,}[-=_*~#]?\s*$/.test(text);
}

/** From 1 down, where the row is a heading by its markup or its signs. */
export function headingLevel(row: Row): number | undefined {
  if (row.kind === 'HEADING') return row.depth ?? 1;
  const text = textOf(row.cells[0]);
  // Below a word, brackets hold its sound, and `#` starts a comment in its code.
  if (row.depth || text.startsWith('[')) return undefined;
  return /^#{1,6}(?= \S)/.exec(text)?.[0].length ?? (isMarkedHeading(text) ? 1 : undefined);
}

/** A heading without the signs that mark it. */
export function sectionName(row: Row): string {
  const text = filledCells(row).join(': ').slice(0, LONGEST_HEADING).toWellFormed();
  return text.replace(/^[-#=*_[【%/ ]+|[-#=*_\]】:： ]+$/g, '');
}
