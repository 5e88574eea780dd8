import {
  MM_PER_PT,
  type Colour,
  type Emoji,
  type Frame,
  type GlyphRun,
  type Item,
  type PictureItem,
  type Shape,
  type Stroke,
} from '@deckwright/layout';
import svgToPdf from 'svg-to-pdfkit';
import { decimal, matrixText } from '../decimal';
import { EMOJI_GRID, emojiArt } from '../fonts/emoji';
import { fontName, TYPEFACE_FAMILIES } from '../fonts/families';
import { loadFont } from '../fonts/load-font';
import { pixelsFor, PRINT_DPI, scaleOf, type PictureSource } from '../pictures/picture-source';
import { remembered } from '../remembered';
import { EmbeddedFont } from './embedded-font';
import { EmbeddedPictures } from './embedded-pictures';
import { record, writeObject, type Pdf, type Reference } from './pdfkit-access';

/** A path longer than this, such as a patterned back, is stored once however often it is drawn. */
const LONG_PATH = 1500;

/** Paints frames as PDF operators, in points, so that readers report text at its true size. */
export class PdfPainter {
  private readonly fonts = new Map<string, EmbeddedFont>();
  private readonly pictures: EmbeddedPictures;

  constructor(private readonly pdf: Pdf) {
    this.pictures = new EmbeddedPictures(pdf);
  }

  paint(frame: Frame): void {
    this.pdf.addContent(this.items(frame.items, 1));
  }

  /** Writes the fonts and pictures that the pages have used. */
  async finish(source: PictureSource, afterPictures: () => void): Promise<void> {
    for (const font of this.fonts.values()) font.finish();
    await this.pictures.finish(source, afterPictures);
  }

  private items(items: Item[], scale: number): string {
    let content = '';
    for (const item of items) content += `${this.item(item, scale)}\n`;
    return content;
  }

  private item(item: Item, scale: number): string {
    switch (item.kind) {
      case 'glyphs':
        return `${rgb(item.colour)} rg ${this.text(item)}`;
      case 'emoji':
        return this.emoji(item);
      case 'picture':
        return this.picture(item, scale);
      case 'shape':
        return this.shape(item);
      case 'frame': {
        const [a, b, c, d, x, y] = item.matrix;
        const clip = item.clip ? `${FROM_MM} ${this.path(item.clip)} W n ${TO_MM}\n` : '';
        const content = this.items(item.frame.items, scale * scaleOf(item.matrix));
        return `q ${matrixText([a, b, c, d, x / MM_PER_PT, y / MM_PER_PT])} cm\n${clip}${content}Q`;
      }
    }
  }

  private text(run: Omit<GlyphRun, 'kind' | 'colour'>): string {
    const font = this.fonts.get(run.font) ?? new EmbeddedFont(this.pdf, run.font);
    this.fonts.set(run.font, font);
    const name = `F${font.reference.id}`;
    this.pdf.page.fonts[name] = font.reference;
    return `BT /${name} ${pt(run.size)} Tf 1 0 0 -1 ${pt(run.x)} ${pt(run.y)} Tm ${font.show(run)} ET`;
  }

  /** The drawing, over an unpainted letter that stands for it when text is searched or copied. */
  private emoji({ name, text, x, y, size }: Emoji): string {
    const font = fontName(TYPEFACE_FAMILIES.SANS);
    const glyphs = [{ id: loadFont(font).shaper.glyphFromName('M') ?? 0, x: 0, y: 0, text }];
    const run = { font, glyphs, rightToLeft: false, x, y: y + 0.82 * size, size: size / 1.1 };
    const scale = size / MM_PER_PT / EMOJI_GRID;
    const matrix = matrixText([scale, 0, 0, scale, pt(x), pt(y)]);
    return `q 3 Tr ${this.text(run)} 0 g ${matrix} cm ${this.invoke(this.emojiForm(name))} Q`;
  }

  private picture(item: PictureItem, scale: number): string {
    const image = this.pictures.use(item.id, pixelsFor(item, scale, PRINT_DPI));
    const matrix = [pt(item.width), 0, 0, -pt(item.height), pt(item.x), pt(item.y + item.height)];
    return `q ${matrixText(matrix)} cm ${this.invoke(image)} Q`;
  }

  private shape({ path, fill, stroke }: Shape): string {
    const state = (fill ? `${rgb(fill)} rg ` : '') + (stroke ? strokeState(stroke) : '');
    const drawing = `${this.path(path)} ${fill ? (stroke ? 'B' : 'f') : stroke ? 'S' : 'n'}`;
    if (path.length <= LONG_PATH) return `q ${FROM_MM} ${state}${drawing} Q`;
    return `q ${FROM_MM} ${this.invoke(this.shapeForm(state + drawing))} Q`;
  }

  private invoke(object: Reference): string {
    this.pdf.page.xobjects[`X${object.id}`] = object;
    return `/X${object.id} Do`;
  }

  private readonly path = remembered(
    (path: string) => record(this.pdf, () => this.pdf.path(path)).content,
  );

  private readonly shapeForm = remembered((content: string) =>
    this.form([-1000, -1000, 1000, 1000], { content, resources: {} }),
  );

  private readonly emojiForm = remembered((name: string) => {
    const size = { width: EMOJI_GRID, height: EMOJI_GRID };
    const svg = `<svg viewBox="0 0 ${EMOJI_GRID} ${EMOJI_GRID}">${emojiArt(name)}</svg>`;
    const drawing = record(this.pdf, () =>
      svgToPdf(this.pdf, svg, 0, 0, { ...size, assumePt: true }),
    );
    return this.form([0, 0, EMOJI_GRID, EMOJI_GRID], drawing);
  });

  private form(box: number[], { content, resources }: ReturnType<typeof record>): Reference {
    const form = { Type: 'XObject', Subtype: 'Form', BBox: box, Resources: resources };
    return writeObject(this.pdf, form, content);
  }
}

/** Paths are in millimetres. */
const FROM_MM = `${matrixText([1 / MM_PER_PT, 0, 0, 1 / MM_PER_PT, 0, 0])} cm`;
const TO_MM = `${matrixText([MM_PER_PT, 0, 0, MM_PER_PT, 0, 0])} cm`;

function pt(millimetres: number): number {
  return decimal(millimetres / MM_PER_PT);
}

const rgb = remembered((colour: Colour) =>
  [1, 3, 5].map((at) => decimal(parseInt(colour.slice(at, at + 2), 16) / 255)).join(' '),
);

function strokeState({ colour, width, dash, round }: Stroke): string {
  const dashes = dash ? `[${dash.map((length) => decimal(length)).join(' ')}] 0 d ` : '';
  return `${rgb(colour)} RG ${decimal(width)} w ${dashes}${round ? '1 J 1 j' : '4 M'} `;
}
