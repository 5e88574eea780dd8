import { readLabel } from '../guessing/labels';
import { hasTypedSeparator } from './typed-lines';

export interface Separators {
  columnSeparator: string;
  rowSeparator: string;
}

/** Recognises a whole list on one line: Quizlet's `un,one;deux,two`, or words with commas. */
export function divideOneLine(line: string, isWhole: boolean): Separators | null {
  const pieces = (separator: string): string[] =>
    line
      .split(separator)
      .slice(0, isWhole ? undefined : -1)
      .filter((piece) => piece.trim() !== '');
  const isHeaderAlone = pieces(',').every(readLabel) && !line.includes(', ');
  if (line.startsWith('"') || isHeaderAlone) return null;
  for (const rowSeparator of [';', ',']) {
    const rows = pieces(rowSeparator);
    const inEveryRow = (separator: string): boolean =>
      separator !== rowSeparator && rows.every((row) => row.trim().indexOf(separator) > 0);
    const columnSeparator = ['\t', ' - ', ' = ', ',', ':', '='].find(inEveryRow);
    // In `Oui, merci;Yes, thanks` the commas are prose.
    const isProse = columnSeparator === ',' && rows.some((row) => !/,\S/.test(row));
    // Two cells may each hold a time or a sum.
    const isChance = /^[:=]$/.test(columnSeparator ?? '') && rows.length < 3;
    if (rows.length > 1 && columnSeparator && !isProse && !isChance)
      return { columnSeparator, rowSeparator };
  }
  if (/[\t|]/.test(line) || hasTypedSeparator(line)) return null;
  const commas = line.includes(';') ? ['; '] : [',', '、', '，', '،'];
  const rowSeparator = commas.find((comma) => pieces(comma).length > 2);
  return rowSeparator && !/;\S/.test(line) ? { columnSeparator: '', rowSeparator } : null;
}
