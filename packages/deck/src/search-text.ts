import type { Face } from './face';
import { hasFormula, readableText, readingsOf } from './formatting/words';

// Only marks that people leave out when they type: those of Indic scripts, Thai and kana make another word.
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]/g;

const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  '’': "'",
  '⁄': '/',
  '−': '-',
};

/** Text without case or accents, in which 10³ is still not 103. Folded here, so that no database locale has a say. */
export function toSearchText(...texts: string[]): string {
  return texts
    .join(' ')
    .replace(/(?<=\d)(?=[⁰¹²³⁴-⁹⁺⁻])/g, '^')
    .replace(/(?<=\d)(?=[₀-₉])/g, '_')
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .normalize('NFC')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** All that a face can be found by. */
export function searchableTextsOf(face: Omit<Face, 'picture'>): string[] {
  const readings = readingsOf(face).join('');
  const formulas = hasFormula(face) ? readableText(face) : '';
  return [face.text, face.hint, ...[readings, formulas].filter(Boolean)];
}
