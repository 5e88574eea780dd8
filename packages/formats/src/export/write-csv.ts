import type { Locale } from '@deckwright/deck';
import type { ListCard } from '../deck';
import { cardRows } from './card-rows';

/** Without it Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Text that already starts with apostrophes gets one more, so that taking one off is always right. */
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

/** Excel splits at semicolons wherever the decimal mark is a comma, so the browser's `locale` decides. */
export function writeCsv(cards: ListCard[], language?: Locale, locale = 'en'): Uint8Array {
  const separator = (0.5).toLocaleString(locale).includes(',') ? ';' : ',';
  const lines = cardRows(cards, language).map(
    (cells) => `${cells.map(({ text }) => writeCell(text)).join(separator)}\r\n`,
  );
  return new TextEncoder().encode(BYTE_ORDER_MARK + lines.join(''));
}

function writeCell(text: string): string {
  const guarded = FORMULA.test(text) ? `'${text}` : text;
  return /[",;|\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** Only for our own CSV: in anyone else's file, an apostrophe is the teacher's. */
export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
