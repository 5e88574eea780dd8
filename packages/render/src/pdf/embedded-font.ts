import type { Em, Glyph, GlyphRun } from '@deckwright/layout';
import { decimal } from '../decimal';
import { loadFont, UNITS_PER_EM, type LoadedFont } from '../fonts/load-font';
import { writeObject, type Pdf, type Reference } from './pdfkit-access';
import { encodeTrueType, FONT_BOX, type TrueTypeGlyph } from './true-type';

/** The glyphs that together draw some characters, placed from the cluster's own origin. */
interface Cluster {
  code: string;
  glyphs: Glyph[];
  text: string;
  advance: Em;
}

/**
 * One font of one document. Each cluster (a letter with its marks, a conjunct, a ligature) becomes
 * a single glyph that stands for all its characters. So any PDF reader can search and copy any
 * script, even one that ignores ActualText.
 */
export class EmbeddedFont {
  readonly reference: Reference;
  private readonly font: LoadedFont;
  private readonly clusters = new Map<string, Cluster>();

  constructor(
    private readonly pdf: Pdf,
    private readonly name: string,
  ) {
    this.font = loadFont(name);
    this.reference = pdf.ref({ Type: 'Font', Subtype: 'Type0', Encoding: 'Identity-H' });
  }

  /** The operator that shows a run from its origin. */
  show({ glyphs, rightToLeft }: Pick<GlyphRun, 'glyphs' | 'rightToLeft'>): string {
    let shown = '';
    let pen: Em = 0;
    for (let start = 0, end = 1; start < glyphs.length; start = end++) {
      while (glyphs[end]?.text === '') end++;
      const members = glyphs.slice(start, end);
      const origin =
        (members.find(({ id }) => this.font.metrics(id).advance > 0) ?? members[0])?.x ?? 0;
      const cluster = this.clusterOf(members, origin, rightToLeft);
      const kerning = Math.round((pen - origin) * 1000);
      shown += kerning === 0 ? cluster.code : `>${kerning}<${cluster.code}`;
      pen += cluster.advance - kerning / 1000;
    }
    return `[<${shown}>]TJ`.replace('<>', '');
  }

  /** Writes the font, once every run has been shown. */
  finish(): void {
    const clusters = [...this.clusters.values()];
    const missing = { outline: [], advance: 0 };
    const program = encodeTrueType([missing, ...clusters.map((cluster) => this.merge(cluster))]);
    const name = `DECKWR+${this.name}`;
    const descriptor = writeObject(this.pdf, {
      Type: 'FontDescriptor',
      FontName: name,
      Flags: 4,
      FontBBox: FONT_BOX.map((units) => (units * 1000) / UNITS_PER_EM),
      ItalicAngle: 0,
      Ascent: 950,
      Descent: -250,
      CapHeight: 714,
      StemV: 80,
      FontFile2: writeObject(this.pdf, { Length1: program.length }, program),
    });
    const descendant = writeObject(this.pdf, {
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont: name,
      // To pdfkit a plain string is a PDF name, and only a boxed one is text.
      CIDSystemInfo: { Registry: Object('Adobe'), Ordering: Object('Identity'), Supplement: 0 },
      FontDescriptor: descriptor,
      W: [1, clusters.map(({ advance }) => Math.round(advance * 1000))],
      CIDToGIDMap: 'Identity',
    });
    Object.assign(this.reference.data, {
      BaseFont: name,
      DescendantFonts: [descendant],
      ToUnicode: writeObject(this.pdf, {}, toUnicodeMap(clusters)),
    });
    this.reference.end(undefined);
  }

  private clusterOf(members: Glyph[], origin: Em, rightToLeft: boolean): Cluster {
    let key = rightToLeft ? '<' : '>';
    for (const { id, x, y, text } of members) key += `${id} ${x - origin} ${y} ${text} `;
    let cluster = this.clusters.get(key);
    if (!cluster) {
      const characters = members.flatMap(({ text }) => [...text]);
      cluster = {
        code: (this.clusters.size + 1).toString(16).padStart(4, '0'),
        glyphs: members.map((glyph) => ({ ...glyph, x: glyph.x - origin })),
        // Readers turn right-to-left text round a character at a time, within a glyph too.
        text: (rightToLeft ? characters.reverse() : characters).join(''),
        // Some readers drop the fraction of a width, so there is none.
        advance: decimal(members.reduce((sum, { id }) => sum + this.font.metrics(id).advance, 0)),
      };
      this.clusters.set(key, cluster);
    }
    return cluster;
  }

  private merge({ glyphs, advance }: Cluster): TrueTypeGlyph {
    const outline = glyphs.flatMap(({ id, x, y }) =>
      this.font.outline(id).map(({ type, values }) => ({
        type,
        values: values.map((value, index) => value + (index % 2 === 0 ? x : -y) * UNITS_PER_EM),
      })),
    );
    return { outline, advance: Math.round(advance * UNITS_PER_EM) };
  }
}

function toUnicodeMap(clusters: Cluster[]): string {
  const entries = clusters.map(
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
