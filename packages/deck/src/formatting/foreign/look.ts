import { isTextColour, type Marks, type Shift } from '../runs';
import { classesOf, findAll, textIn, type Element } from './element-tree';
import { nearestColour } from './nearest-colour';

/** CSS properties, in lower case. Only those that are read are kept. */
export type Style = Record<string, string | undefined>;

/** What text takes from the elements round it. */
export interface Look {
  marks: Marks;
  font?: string;
  keepsSpaces?: boolean;
  /** A link's colour and underline are not its author's. */
  isLink?: boolean;
}

const READ =
  /^(?:font(?:-weight|-style|-family)?|color|text-decoration(?:-line)?|vertical-align|position|top|display|visibility|white-space(?:-collapse)?|mso-(?:hide|list|tab-count|spacerun))$/;

const BOLD = { 'font-weight': 'bold' };
const ITALIC = { 'font-style': 'italic' };
const STYLE_OF_TAG = new Map<string, Style>([
  ['b', BOLD],
  ['strong', BOLD],
  ['i', ITALIC],
  ['em', ITALIC],
  ['var', ITALIC],
  ['u', { 'text-decoration': 'underline' }],
  ['pre', { 'white-space': 'pre' }],
]);

function parseStyle(declarations = ''): Style {
  const style: Style = {};
  for (const declaration of declarations.toLowerCase().split(';')) {
    const [name = '', value = ''] = declaration.split(':').map((part) => part.trim());
    if (READ.test(name)) style[name] = value.replace('!important', '').trim();
  }
  return style;
}

/** The rules for one tag or one class, which is how Office and Google write them. */
function readRules(root: Element): Map<string, Style> {
  const rules = new Map<string, Style>();
  const sheets = findAll(root, ({ tag }) => tag === 'style').map(textIn);
  let depth = 0;
  let selectors = '';
  const css = sheets.join('\n').replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, '');
  for (const [, text = '', brace] of css.matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === '{' && depth++ === 0) selectors = text.slice(text.lastIndexOf(';') + 1);
    if (brace !== '}' || depth === 0 || --depth > 0) continue;
    const style = parseStyle(text);
    for (const selector of selectors.split(',').map((one) => one.trim().toLowerCase())) {
      rules.set(selector, { ...rules.get(selector), ...style });
    }
  }
  return rules;
}

/** Gives each element's own style, from its tag, the page's rules and its attributes. */
export function styleReader(root: Element): (element: Element) => Style {
  const rules = readRules(root);
  const inline = new Map<string | undefined, Style>();
  return (element) => {
    const { tag, attributes } = element;
    const style: Style = { ...STYLE_OF_TAG.get(tag), ...rules.get(tag) };
    if (tag === 'font' && attributes.color) style.color = attributes.color;
    if (tag === 'font' && attributes.face) style['font-family'] = attributes.face;
    if (attributes.hidden !== undefined) style.display = 'none';
    for (const name of classesOf(element).map((one) => one.toLowerCase())) {
      if (isTextColour(name)) style.color = name;
      Object.assign(style, rules.get(`.${name}`), rules.get(`${tag}.${name}`));
    }
    if (!inline.has(attributes.style)) inline.set(attributes.style, parseStyle(attributes.style));
    return Object.assign(style, inline.get(attributes.style));
  };
}

export function isHidden(style: Style): boolean {
  return (
    style.display === 'none' ||
    style['mso-hide'] === 'all' ||
    /^(?:hidden|collapse)$/.test(style.visibility ?? '')
  );
}

export function shiftOf({ tag }: Element, style: Style): Shift | undefined {
  const alignment = style['vertical-align'] ?? '';
  if (tag === 'sup' || alignment === 'super') return 'raised';
  if (tag === 'sub' || alignment === 'sub') return 'lowered';
  if (tag !== 'span') return undefined;
  // Word's "Position: raised". A nudge of a point or so only lines text up.
  const offset = style.position === 'relative' && style.top ? style.top : '';
  const [, amount, unit] = /^(-?[\d.]+)(pt|px|em|%)$/.exec(offset || alignment) ?? [];
  const rise = Number(amount) * (offset ? -1 : 1) * (unit === 'em' ? 12 : unit === '%' ? 0.12 : 1);
  if (rise >= 3) return 'raised';
  return rise <= -3 ? 'lowered' : undefined;
}

/** The look inside an element, apart from its shift. */
export function lookWithin({ tag, attributes }: Element, style: Style, outer: Look): Look {
  const isLink = outer.isLink || (tag === 'a' && attributes.href !== undefined);
  const stated = (...names: string[]): string | undefined =>
    names.map((name) => style[name]).find((value) => value && value !== 'inherit');
  const weight = stated('font-weight', 'font');
  const slant = stated('font-style', 'font');
  const line = !isLink && stated('text-decoration-line', 'text-decoration');
  const written = !isLink && stated('color');

  const { bold, italic, underline, shifts } = outer.marks;
  const colour = written ? nearestColour(written) : outer.marks.colour;
  const marks: Marks = {};
  if (weight ? /bold|\b[6-9]00\b/.test(weight) : bold) marks.bold = true;
  if (slant ? /italic|oblique/.test(slant) : italic) marks.italic = true;
  if (line ? line.includes('underline') : underline) marks.underline = true;
  if (colour) marks.colour = colour;
  if (shifts) marks.shifts = shifts;
  const spaces = stated('white-space-collapse', 'white-space');
  return {
    marks,
    isLink,
    font: stated('font-family')?.split(',')[0]?.replace(/["']/g, '').trim() ?? outer.font,
    keepsSpaces: spaces ? /^(?:pre|break-spaces)/.test(spaces) : outer.keepsSpaces,
  };
}
