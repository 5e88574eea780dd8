import type { Em } from '@deckwright/layout';
import type { SvgPathCommand } from 'harfbuzzjs';
import { UNITS_PER_EM } from '../fonts/load-font';
import { writeObject, type Pdf, type Reference } from './pdfkit-access';
import { encodeTrueType, FONT_BOX } from './true-type';

export interface FontEntry {
  /** Four hexadecimal digits: its place in the font, counted from 1. */
  code: string;
  /** What a reader copies. */
  text: string;
  outline: SvgPathCommand[];
  advance: Em;
}

/** Completes the font to which pages have referred. */
export function writeFont(pdf: Pdf, font: Reference, family: string, entries: FontEntry[]): void {
  const missing = { outline: [], advance: 0 };
  const program = encodeTrueType(
    [missing, ...entries].map(({ outline, advance }) => ({
      outline,
      advance: Math.round(advance * UNITS_PER_EM),
    })),
  );
  const name = `DECKWR+${family}`;
  const descriptor = writeObject(pdf, {
    Type: 'FontDescriptor',
    FontName: name,
    Flags: 4,
    FontBBox: FONT_BOX.map((units) => (units * 1000) / UNITS_PER_EM),
    ItalicAngle: 0,
    Ascent: 950,
    Descent: -250,
    CapHeight: 714,
    StemV: 80,
    FontFile2: writeObject(pdf, { Length1: program.length }, program),
  });
  const descendant = writeObject(pdf, {
    Type: 'Font',
    Subtype: 'CIDFontType2',
    BaseFont: name,
    // To pdfkit a plain string is a PDF name, and only a boxed one is text.
    CIDSystemInfo: { Registry: Object('Adobe'), Ordering: Object('Identity'), Supplement: 0 },
    FontDescriptor: descriptor,
    W: [1, entries.map(({ advance }) => Math.round(advance * 1000))],
    CIDToGIDMap: 'Identity',
  });
  Object.assign(font.data, {
    Type: 'Font',
    Subtype: 'Type0',
    Encoding: 'Identity-H',
    BaseFont: name,
    DescendantFonts: [descendant],
    ToUnicode: writeObject(pdf, {}, toUnicodeMap(entries)),
  });
  font.end(undefined);
}

function toUnicodeMap(font: FontEntry[]): string {
  const entries = font.map(
    ({ code, text }) => `<${code}> <${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`,
  );
  const blocks: string[] = [];
  while (entries.length > 0) {
    const block = entries.splice(0, 100);
    blocks.push(`${block.length} beginbfchar`, ...block, 'endbfchar');
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...blocks,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}
