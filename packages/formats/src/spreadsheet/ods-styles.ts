import { nearestColour, type Marks } from '@deckwright/deck';
import type { Attributes } from './scan-xml';

/** The attributes of `text-properties`, with those of the styles that it comes from. */
export type TextStyle = Attributes;

/** No real style has this many ancestors, and a ring of them has no end. */
const MOST_ANCESTORS = 10;

/** The styles of a workbook, from its two parts that hold them. */
export class OdsStyles {
  private readonly styles = new Map<string, { parent?: string; own: TextStyle }>();
  private readonly hiddenSheets = new Set<string | undefined>();
  private current: string | undefined;

  /** Takes in each element as it opens. */
  open(element: string, attributes: Attributes): void {
    if (element.endsWith('style')) {
      this.current = element === 'style' ? attributes['style:name'] : undefined;
      const parent = attributes['style:parent-style-name'];
      if (this.current) this.styles.set(this.current, { parent, own: {} });
    }
    const style = this.styles.get(this.current ?? '');
    if (style && element === 'text-properties') style.own = attributes;
    if (style && attributes['table:display'] === 'false') this.hiddenSheets.add(this.current);
  }

  hidesSheet(name: string | undefined): boolean {
    return this.hiddenSheets.has(name);
  }

  textStyle(name = '', ancestors = 0): TextStyle {
    const style = this.styles.get(name);
    if (!style || ancestors > MOST_ANCESTORS) return {};
    return within(this.textStyle(style.parent, ancestors + 1), style.own);
  }
}

const READ = [
  'fo:font-weight',
  'fo:font-style',
  'fo:color',
  'style:text-underline-style',
  'style:text-position',
  'style:font-name',
];

/** One style laid over another. */
export function within(outer: TextStyle, inner: TextStyle): TextStyle {
  const style = Object.fromEntries(READ.map((name) => [name, inner[name] ?? outer[name]]));
  return inner['style:use-window-font-color'] === 'true' ? { ...style, 'fo:color': 'auto' } : style;
}

export function marksOf(style: TextStyle): Marks {
  const marks: Marks = {};
  const position = style['style:text-position'] ?? '';
  const colour = nearestColour(style['fo:color'] ?? '');
  if (/^(bold|[6-9]00)$/.test(style['fo:font-weight'] ?? '')) marks.bold = true;
  if (/^(italic|oblique)$/.test(style['fo:font-style'] ?? '')) marks.italic = true;
  if ((style['style:text-underline-style'] ?? 'none') !== 'none') marks.underline = true;
  if (position.startsWith('super') || parseFloat(position) > 0) marks.shifts = ['raised'];
  if (position.startsWith('sub') || parseFloat(position) < 0) marks.shifts = ['lowered'];
  return colour ? { ...marks, colour } : marks;
}
