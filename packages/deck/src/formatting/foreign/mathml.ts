import { childElements, textIn, type Element } from './element-tree';
import {
  accentCommand,
  fenced,
  inAlphabet,
  matrix,
  root,
  scripted,
  texOfSigns,
  texOfWords,
  UnknownMaths,
} from './tex-parts';

const TAKES_LIMITS = /^\\(?:sum|prod|int|lim|max|min) ?$/;
const ENCLOSURES = new Map([
  ['box', 'boxed'],
  ['top', 'overline'],
  ['bottom', 'underline'],
]);

function identifier(element: Element): string {
  const name = textIn(element).trim();
  const { mathvariant } = element.attributes;
  const tex = texOfSigns(name);
  const isUpright = /^[a-z]+$/i.test(tex) && (name.length > 1 || mathvariant === 'normal');
  return inAlphabet(isUpright ? `\\mathrm{${tex}}` : tex, mathvariant);
}

function stacked(base: string, under: string, over: string, overSign = ''): string {
  if (TAKES_LIMITS.test(base)) return scripted(base, under, over);
  const accent = accentCommand(overSign);
  const top = accent ? `\\${accent}{${base}}` : over ? `\\overset{${over}}{${base}}` : base;
  if (under === '\\_') return `\\underline{${top}}`;
  return under ? `\\underset{${under}}{${top}}` : top;
}

/** Brackets round a matrix grow with it. */
function row(children: Element[], parts: string[]): string {
  const [open = '', , close = ''] = children.map((child) => textIn(child).trim());
  const isMatrix = children.length === 3 && children[1]?.tag === 'mtable';
  const hasBrackets = /^[([{|]$/.test(open) && /^[)\]}|]?$/.test(close);
  return isMatrix && hasBrackets ? fenced(open, parts[1] ?? '', close) : parts.join('');
}

/** As in the ¹⁴₆C of an isotope: a base, pairs after it, and then pairs before it. */
function multiscripts(children: Element[], [base = '', ...scripts]: string[]): string {
  const split = children.findIndex(({ tag }) => tag === 'mprescripts');
  const after = split < 0 ? scripts : scripts.slice(0, split - 1);
  const before = split < 0 ? [] : scripts.slice(split);
  if (after.length > 2 || before.length > 2) throw new UnknownMaths();
  const prefix = before.length > 0 ? scripted('', before[0] ?? '', before[1] ?? '') : '';
  return prefix + scripted(base, after[0] ?? '', after[1] ?? '');
}

/** Presentation MathML as TeX. Where the page gives the author's own TeX, that is taken. */
export function texOfMathml(element: Element): string {
  const { attributes } = element;
  const tag = element.tag.replace(/^\w+:/, '');
  const children = childElements(element);
  if (tag === 'mi') return identifier(element);
  if (tag === 'mn' || tag === 'mo') return texOfSigns(textIn(element).trim());
  if (tag === 'mtext' || tag === 'ms') return texOfWords(textIn(element));
  if (tag === 'mtable') return matrix(children.map((line) => childElements(line).map(texOfMathml)));
  if (tag === 'semantics') {
    const source = children.find((child) => /tex$/i.test(child.attributes.encoding ?? ''));
    return source ? textIn(source) : children.slice(0, 1).map(texOfMathml).join('');
  }

  const parts = children.map(texOfMathml);
  const [first = '', second = '', third = ''] = parts;
  const lastSign = (): string => textIn(children.at(-1) ?? '');
  switch (tag) {
    case 'math':
    case 'mstyle':
    case 'mpadded':
    case 'mtd':
      return parts.join('');
    case 'mrow':
      return row(children, parts);
    case 'mspace':
      return '\\,';
    case 'mphantom':
    case 'none':
    case 'mprescripts':
      return '';
    case 'mfrac':
      return parseFloat(attributes.linethickness ?? '') === 0
        ? `{${first}\\atop ${second}}`
        : `\\frac{${first}}{${second}}`;
    case 'msqrt':
      return root(parts.join(''), '');
    case 'mroot':
      return root(first, second);
    case 'msup':
      return scripted(first, '', second);
    case 'msub':
    case 'msubsup':
      return scripted(first, second, third);
    case 'mover':
      return stacked(first, '', second, lastSign());
    case 'munder':
      return stacked(first, second, '');
    case 'munderover':
      return stacked(first, second, third, lastSign());
    case 'mmultiscripts':
      return multiscripts(children, parts);
    case 'mfenced': {
      const { open = '(', close = ')', separators = ',' } = attributes;
      return fenced(open, parts.join(texOfSigns(separators.charAt(0))), close);
    }
  }
  const enclosure = tag === 'menclose' && ENCLOSURES.get(attributes.notation ?? '');
  if (!enclosure) throw new UnknownMaths();
  return `\\${enclosure}{${parts.join('')}}`;
}
