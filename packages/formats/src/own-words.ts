import { LOCALES, type Locale, type Wording } from '@deckwright/deck';
import { serverWording } from '@deckwright/deck/server-wording';
import { catalogue, say } from './messages';
import { textOf, type Row } from './table';

/** The words that we ourselves put into a file or a table. */
export function ownWords(language: Locale = LOCALES[0]): Wording {
  return serverWording(language, catalogue);
}

/** The header of an export: the two sides, and then their hints. */
export function columnNames(language?: Locale): string[] {
  const names = [say.frontColumn, say.backColumn, say.frontHintColumn, say.backHintColumn];
  return names.map((name) => ownWords(language)(name()));
}

/** Whether these are the names in the header of one of our exports. */
export function isOwnCsvHeader(names: string[]): boolean {
  const startsWithThem = (own: string[]): boolean =>
    names.every((name, index) => name === own[index]);
  return names.length >= 2 && LOCALES.map(columnNames).some(startsWithThem);
}

export function isOwnHeaderRow(row?: Row): boolean {
  return isOwnCsvHeader(row?.cells.map(textOf) ?? []);
}

/** Of text that is yet to be divided. */
export function isOwnHeaderLine(line = ''): boolean {
  return isOwnCsvHeader(line.split(/[,;]/));
}
