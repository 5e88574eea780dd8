import type { Em, Glyph, GlyphRun } from '@deckwright/layout';
import { decimal } from '../decimal';
import { loadFont, UNITS_PER_EM, type LoadedFont } from '../fonts/load-font';
import { writeObject, type Pdf, type Reference } from './pdfkit-access';
import { toUnicodeMap } from './to-unicode-map';
import { encodeTrueType, FONT_BOX, type TrueTypeGlyph } from './true-type';

/** The glyphs that together draw some characters, placed from the cluster's own origin. */
interface Cluster {
  code: string;
  /** From its first glyph, which may be a mark, to the first that takes room on the line. */
  origin: Em;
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
  private readonly loneClusters = new Map<number, Cluster>();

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
    for (const [start, first] of glyphs.entries()) {
      if (first.text === '') continue;
      let end = start + 1;
      while (glyphs[end]?.text === '') end++;
      const cluster =
        end === start + 1
          ? this.loneCluster(first, rightToLeft)
          : this.clusterOf(glyphs.slice(start, end), rightToLeft);
      const origin = first.x + cluster.origin;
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

  /** Nearly every cluster is one glyph as it was last seen, which needs no key to be found. */
  private loneCluster(glyph: Glyph, rightToLeft: boolean): Cluster {
    const last = this.loneClusters.get(glyph.id);
    if (last?.text === glyph.text && last.glyphs[0]?.y === glyph.y) return last;
    const cluster = this.clusterOf([glyph], rightToLeft);
    this.loneClusters.set(glyph.id, cluster);
    return cluster;
  }

  private clusterOf(members: Glyph[], rightToLeft: boolean): Cluster {
    const start = members[0]?.x ?? 0;
    const origin = members.find(({ id }) => this.font.metrics(id).advance > 0)?.x ?? start;
    let key = rightToLeft ? '<' : '>';
    for (const { id, x, y, text } of members) key += `${id} ${x - origin} ${y} ${text} `;
    let cluster = this.clusters.get(key);
    if (!cluster) {
      const characters = members.flatMap(({ text }) => [...text]);
      cluster = {
        code: (this.clusters.size + 1).toString(16).padStart(4, '0'),
        origin: origin - start,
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
