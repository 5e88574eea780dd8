import { markupParser } from '../markup-parser';

const BLOCK = /^(div|p|li|ul|ol|tr|table|h[1-6]|blockquote|pre|hr|dd|dt)$/;
const UNSEEN = /^(script|style|rp|title)$/;
const RAISED_DIGITS: Record<string, string> = { sup: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻', sub: '₀₁₂₃₄₅₆₇₈₉₊₋' };

/** The text that a field shows, and the sources of its pictures. */
export function htmlToText(html: string): { text: string; pictures: string[] } {
  // Anki's editor writes &nbsp; for ordinary spaces. A typed no-break space is kept.
  const source = html.replaceAll('&nbsp;', ' ').replace(/[\n\t]+/g, ' ');
  const pictures: string[] = [];
  if (!/[<&]/.test(source)) return { text: source, pictures };

  const lines: string[] = [];
  let line = '';
  let inside = '';
  const endLine = (always: boolean): void => {
    if (always || line.trim() !== '') lines.push(line.trim());
    line = '';
  };
  markupParser({
    onopentag(name, { src }) {
      inside = name;
      if (name === 'img' && src) pictures.push(src);
      if (name === 'br' || BLOCK.test(name)) endLine(name === 'br');
      if (name === 'rt') line += '(';
    },
    ontext(text) {
      if (!UNSEEN.test(inside)) line += raise(text, inside);
    },
    onclosetag(name) {
      inside = '';
      if (BLOCK.test(name)) endLine(false);
      if (name === 'rt') line += ')';
      if (name === 'td' || name === 'th') line += ' ';
    },
  }).end(source);
  endLine(false);
  return { text: lines.join('\n'), pictures };
}

/** Keeps 10<sup>2</sup> from becoming 102. */
function raise(text: string, element: string): string {
  if (element !== 'sup' && element !== 'sub') return text;
  return text.replace(
    /[\d+-]/g,
    (sign) => RAISED_DIGITS[element]?.['0123456789+-'.indexOf(sign)] ?? sign,
  );
}
