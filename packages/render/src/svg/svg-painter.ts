import {
  OUTLINE_GRID,
  type Emoji,
  type GlyphRun,
  type Item,
  type NestedFrame,
  type Outlines,
  type PictureItem,
  type Shape,
} from '@deckwright/layout';
import { createHash } from 'node:crypto';
import { decimal, matrixText } from '../decimal';
import { EMOJI_GRID, emojiArt } from '../fonts/emoji';
import { loadFont, UNITS_PER_EM } from '../fonts/load-font';
import { pixelsFor, scaleOf } from '../pictures/picture-source';
import { remembered } from '../remembered';

/** Gives a picture as a data URI, with no side longer than `pixels`. */
type PictureEncoder = (id: string, pixels: number) => Promise<string>;

/** Paints frames as SVG elements. Whatever may repeat is defined once and then referred to. */
export class SvgPainter {
  private readonly definitions = new Map<string, string>();
  private readonly pictures = new Map<string, number>();

  constructor(private readonly dpi: number) {}

  paint(items: Item[], scale = 1): string {
    return items.map((item) => this.item(item, scale)).join('');
  }

  /** The `<defs>` of all that has been painted. */
  async finish(encode: PictureEncoder): Promise<string> {
    const images = [...this.pictures].map(
      async ([id, pixels]) =>
        `<image id="${idFor(id)}" width="1" height="1" preserveAspectRatio="none" href="${await encode(id, pixels)}"/>`,
    );
    return `<defs>${[...this.definitions.values(), ...(await Promise.all(images))].join('')}</defs>`;
  }

  private item(item: Item, scale: number): string {
    switch (item.kind) {
      case 'glyphs':
        return this.glyphs(item);
      case 'outlines':
        return this.outlines(item);
      case 'emoji':
        return this.emoji(item);
      case 'picture':
        return this.picture(item, scale);
      case 'shape':
        return this.shape(item);
      case 'frame':
        return this.frame(item, scale);
    }
  }

  private glyphs({ font, glyphs, rightToLeft, colour, size, x, y }: GlyphRun): string {
    const uses = glyphs.map((glyph) => {
      const draw = (id: string) => `<path id="${id}" d="${glyphPath(font, glyph.id)}"/>`;
      const id = this.define(`${idForFont(font)}-${glyph.id}`, draw);
      const rise = glyph.y === 0 ? '' : ` y="${Math.round(-glyph.y * UNITS_PER_EM)}"`;
      return `<use href="#${id}" x="${Math.round(glyph.x * UNITS_PER_EM)}"${rise}/>`;
    });
    const texts = glyphs.map(({ text }) => text);
    const text = (rightToLeft ? texts.reverse() : texts).join('');
    const matrix = [size / UNITS_PER_EM, 0, 0, -size / UNITS_PER_EM, x, y];
    return `<g ${label(text)} fill="${colour}" ${transform(matrix)}>${uses.join('')}</g>`;
  }

  private outlines({ outlines, text, colour, size, x, y }: Outlines): string {
    const uses = outlines.map(
      ({ path, x, y, scale }) =>
        `<use href="#${this.pathId(path)}" ${transform([scale, 0, 0, scale, x, y])}/>`,
    );
    const matrix = [size / OUTLINE_GRID, 0, 0, size / OUTLINE_GRID, x, y];
    return `<g ${label(text)} fill="${colour}" ${transform(matrix)}>${uses.join('')}</g>`;
  }

  private emoji({ name, text, x, y, size }: Emoji): string {
    const id = this.define(`e${name}`, (id) => `<g id="${id}">${emojiArt(name)}</g>`);
    const matrix = [size / EMOJI_GRID, 0, 0, size / EMOJI_GRID, x, y];
    return `<use ${label(text)} href="#${id}" ${transform(matrix)}/>`;
  }

  private picture(item: PictureItem, scale: number): string {
    const { id, x, y, width, height } = item;
    this.pictures.set(id, Math.max(this.pictures.get(id) ?? 0, pixelsFor(item, scale, this.dpi)));
    return `<use href="#${idFor(id)}" ${transform([width, 0, 0, height, x, y])}/>`;
  }

  private shape({ path, fill, stroke }: Shape): string {
    const paint = [
      `fill="${fill ?? 'none'}"`,
      stroke && `stroke="${stroke.colour}" stroke-width="${decimal(stroke.width)}"`,
      stroke?.dash && `stroke-dasharray="${stroke.dash.join(' ')}"`,
      stroke?.round && 'stroke-linecap="round" stroke-linejoin="round"',
    ];
    return `<use href="#${this.pathId(path)}" ${paint.filter(Boolean).join(' ')}/>`;
  }

  private frame({ frame, matrix, clip }: NestedFrame, scale: number): string {
    const content = this.paint(frame.items, scale * scaleOf(matrix));
    if (!clip) return `<g ${transform(matrix)}>${content}</g>`;
    const draw = (id: string) => `<clipPath id="${id}"><path d="${clip}"/></clipPath>`;
    const id = this.define(idFor(`clip ${clip}`), draw);
    return `<g ${transform(matrix)} clip-path="url(#${id})">${content}</g>`;
  }

  private readonly pathId = remembered((path: string) =>
    this.define(idFor(path), (id) => `<path id="${id}" d="${path}"/>`),
  );

  private define(id: string, draw: (id: string) => string): string {
    if (!this.definitions.has(id)) this.definitions.set(id, draw(id));
    return id;
  }
}

/** IDs follow from content, so that several pages can be shown inside one web page. */
function idFor(content: string): string {
  return `d${createHash('sha256').update(content).digest('hex').slice(0, 12)}`;
}

const idForFont = remembered((font: string) => idFor(font).slice(0, 6));

function glyphPath(font: string, glyph: number): string {
  const outline = loadFont(font).outline(glyph);
  return outline.map(({ type, values }) => type + values.map(Math.round).join(' ')).join('');
}

function transform(matrix: readonly number[]): string {
  return `transform="matrix(${matrixText(matrix)})"`;
}

function label(text: string): string {
  return `aria-label="${text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}"`;
}
