import {
  MM_PER_PT,
  OUTLINE_GRID,
  type Colour,
  type Emoji,
  type Frame,
  type GlyphRun,
  type Item,
  type Mm,
  type NestedFrame,
  type Outlines,
  type PictureItem,
  type Point,
  type Shape,
  type Stroke,
} from '@deckwright/layout';
import svgToPdf from 'svg-to-pdfkit';
import { decimal, matrixText } from '../decimal';
import { EMOJI_BOX, EMOJI_GRID, emojiArt } from '../fonts/emoji';
import { fontName, TYPEFACE_FAMILIES } from '../fonts/families';
import { loadFont } from '../fonts/load-font';
import { pixelsFor, PRINT_DPI, scaleOf, type PictureSource } from '../pictures/picture-source';
import { remembered } from '../remembered';
import { EmbeddedFont } from './embedded-font';
import { EmbeddedPictures } from './embedded-pictures';
import { record, writeObject, type Pdf, type Reference } from './pdfkit-access';

/** A path that has filled this many bytes, such as a patterned back, is stored once from then on. */
const PATH_ALLOWANCE = 3000;

/** An outline this short, such as a fraction's bar, takes more bytes to store than to repeat. */
const SHORT_OUTLINE = 60;

/** Readers take letters that are any narrower for their height to overprint, and lose the spaces. */
const NARROWEST_SHAPE = 0.25;
const NARROWEST_LETTER: Mm = 0.01;

/** How far a frame is moved within the current matrix, and how much it is enlarged on paper. */
type Place = Point & { scale: number };

/** Paints frames as PDF operators, in points, so that readers report text at its true size. */
export class PdfPainter {
  private readonly fonts = new Map<string, EmbeddedFont>();
  private readonly pathBytes = new Map<string, number>();
  private readonly pictures: EmbeddedPictures;

  constructor(private readonly pdf: Pdf) {
    this.pictures = new EmbeddedPictures(pdf);
  }

  paint(frame: Frame): void {
    const content = this.items(frame.items, { x: 0, y: 0, scale: 1 });
    this.pdf.page.write(Buffer.from(content, 'latin1'));
  }

  /** Writes the fonts and pictures that the pages have used, and gives the bytes as it goes. */
  async *finish(source: PictureSource): AsyncGenerator<Uint8Array> {
    for (const font of this.fonts.values()) font.finish();
    yield* this.pictures.finish(source);
  }

  private items(items: Item[], at: Place): string {
    let content = '';
    for (const item of items) content += this.item(item, at);
    return content;
  }

  private item(item: Item, at: Place): string {
    switch (item.kind) {
      case 'glyphs':
        return `${rgb(item.colour)} rg ${this.text(item, at)}\n`;
      case 'outlines':
        return `q ${this.outlines(item, at)} Q\n`;
      case 'emoji':
        return `q ${this.emoji(item, at)} Q\n`;
      case 'picture':
        return `q ${this.picture(item, at)} Q\n`;
      case 'shape':
        return `q ${FROM_MM} ${pt(at.x)} ${pt(at.y)} cm ${this.shape(item)} Q\n`;
      case 'frame':
        return this.frame(item, at);
    }
  }

  private frame({ frame, matrix, clip }: NestedFrame, at: Place): string {
    const [a, b, c, d] = matrix;
    const [x, y, scale] = [at.x + matrix[4], at.y + matrix[5], at.scale];
    // Most frames are only moved, which is cheaper to add up here than to write.
    if (!clip && a === 1 && b === 0 && c === 0 && d === 1)
      return this.items(frame.items, { x, y, scale });
    const clipping = clip ? `${FROM_MM} 0 0 cm ${this.path(clip)} W n ${TO_MM} 0 0 cm\n` : '';
    const content = this.items(frame.items, { x: 0, y: 0, scale: scale * scaleOf(matrix) });
    return `q ${matrixText([a, b, c, d, pt(x), pt(y)])} cm\n${clipping}${content}Q\n`;
  }

  private text(run: Omit<GlyphRun, 'kind' | 'colour'>, at: Place, stretch = 1): string {
    const font = this.fonts.get(run.font) ?? new EmbeddedFont(this.pdf, run.font);
    this.fonts.set(run.font, font);
    const name = `F${font.reference.id}`;
    this.pdf.page.fonts[name] = font.reference;
    const origin = `${pt(at.x + run.x)} ${pt(at.y + run.y)}`;
    return `BT /${name} ${pt(run.size)} Tf ${stretch} 0 0 -1 ${origin} Tm ${font.show(run)} ET`;
  }

  /** Unpainted letters that stand for a drawing when text is searched or copied. */
  private standIn(letters: string[], box: Point & { size: Mm; width: Mm }, at: Place): string {
    const font = fontName(TYPEFACE_FAMILIES.SANS);
    const id = loadFont(font).shaper.glyphFromName('M') ?? 0;
    const { advance } = loadFont(font).metrics(id);
    const glyphs = letters.map((text, index) => ({ id, x: index * advance, y: 0, advance, text }));
    const each = Math.max(box.width / letters.length, NARROWEST_LETTER);
    const size = Math.min(box.size, each / NARROWEST_SHAPE);
    const run = { font, glyphs, rightToLeft: false, x: box.x, y: box.y, size };
    return `3 Tr ${this.text(run, at, decimal(each / size / advance))}`;
  }

  private outlines({ outlines, text, colour, x, y, size, width }: Outlines, at: Place): string {
    const copied = text && this.standIn([...text], { x, y, size, width: width * size }, at);
    const unit = size / MM_PER_PT / OUTLINE_GRID;
    const matrix = matrixText([unit, 0, 0, unit, pt(at.x + x), pt(at.y + y)]);
    let content = `${copied} ${rgb(colour)} rg ${matrix} cm`;
    for (const { path, x, y, scale } of outlines) {
      const placed = [decimal(scale), 0, 0, decimal(scale), Math.round(x), Math.round(y)].join(' ');
      const isShort = path.length <= SHORT_OUTLINE;
      const ink = isShort ? `${this.path(path)} f` : this.invoke(this.outlineForm(path));
      content += `\nq ${placed} cm ${ink} Q`;
    }
    return content;
  }

  private emoji({ name, text, x, y, size }: Emoji, at: Place): string {
    const em = size / EMOJI_BOX.size;
    const copied = this.standIn([text], { x, y: y + EMOJI_BOX.top * em, size: em, width: em }, at);
    const scale = size / MM_PER_PT / EMOJI_GRID;
    const matrix = matrixText([scale, 0, 0, scale, pt(at.x + x), pt(at.y + y)]);
    return `${copied} 0 g ${matrix} cm ${this.invoke(this.emojiForm(name))}`;
  }

  private picture(item: PictureItem, at: Place): string {
    const { id, x, y, width, height } = item;
    const image = this.pictures.use(id, pixelsFor(item, at.scale, PRINT_DPI));
    const matrix = [pt(width), 0, 0, -pt(height), pt(at.x + x), pt(at.y + y + height)];
    return `${matrixText(matrix)} cm ${this.invoke(image)}`;
  }

  private shape({ path, fill, stroke }: Shape): string {
    const state = (fill ? `${rgb(fill)} rg ` : '') + (stroke ? strokeState(stroke) : '');
    const paint = fill ? (stroke ? 'B' : 'f') : stroke ? 'S' : 'n';
    const bytes = (this.pathBytes.get(path) ?? 0) + path.length;
    this.pathBytes.set(path, bytes);
    if (bytes <= PATH_ALLOWANCE) return `${state}${this.path(path)} ${paint}`;
    return state + this.invoke(this.shapeForm(paint)(path));
  }

  private invoke(object: Reference): string {
    this.pdf.page.xobjects[`X${object.id}`] = object;
    return `/X${object.id} Do`;
  }

  private readonly path = remembered(
    (path: string) => record(this.pdf, () => this.pdf.path(path)).content,
  );

  /** A form takes its colours from whoever draws it. */
  private readonly shapeForm = remembered((paint: string) =>
    remembered((path: string) => {
      const content = `${this.path(path)} ${paint}`;
      return this.form([-1000, -1000, 1000, 1000], { content, resources: {} });
    }),
  );

  private readonly outlineForm = remembered((path: string) =>
    this.form([-32_000, -32_000, 32_000, 32_000], {
      content: `${this.path(path)} f`,
      resources: {},
    }),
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

/** Paths are in millimetres. These are the first four numbers of a matrix. */
const FROM_MM = matrixText([1 / MM_PER_PT, 0, 0, 1 / MM_PER_PT]);
const TO_MM = matrixText([MM_PER_PT, 0, 0, MM_PER_PT]);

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
