import { childElements, findAll, type Element } from './element-tree';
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

/** Settings, and what was deleted while changes were tracked. */
const UNSEEN = /^(?:[mw]:\w*pr|w:del|del)$/;
/** These only hold their parts, as does any tag that is not of the equation's own. */
const HOLDER = /^(?!m:)|^m:(?:omath|e|num|den|sub|sup|deg|lim|fname|box)$/;

function partsOf(element: Element, name: string): Element[] {
  // The clipboard wraps parts in HTML's own tags.
  return childElements(element)
    .flatMap((child) => findAll(child, ({ tag }) => tag.startsWith('m:')))
    .filter(({ tag }) => tag === `m:${name}`);
}

/** A setting that is present with no value is on. */
function settingOf(element: Element, name: string): string | undefined {
  const [setting] = partsOf(element, `${element.tag.slice(2)}pr`).flatMap((all) =>
    partsOf(all, name),
  );
  return setting && (setting.attributes['m:val'] ?? 'on');
}

const isOn = (value = 'off'): boolean => /^(?:on|1|true)$/.test(value);

function seenText(node: Element | string): string {
  if (typeof node === 'string') return node;
  return UNSEEN.test(node.tag) ? '' : node.children.map(seenText).join('');
}

function texOfRun(run: Element): string {
  const text = seenText(run).replace(/[ \t\r\n]+/g, ' ');
  if (isOn(settingOf(run, 'nor'))) return texOfWords(text);
  const tex = texOfSigns(text).replace(/ (?<=\p{L} )(?<!\\[a-z]+ )(?=\p{L})/giu, '\\ ');
  const isUpright = settingOf(run, 'sty') === 'p' && /^[a-z]+$/i.test(tex);
  const alphabet = settingOf(run, 'scr');
  return isUpright && !alphabet ? `\\mathrm{${tex}}` : inAlphabet(tex, alphabet);
}

/** An equation in Office Math Markup, from a document or the clipboard, as TeX. */
export function texOfWordEquation(element: Element): string {
  const { tag } = element;
  if (UNSEEN.test(tag)) return '';
  if (tag === 'm:r') return texOfRun(element);
  if (HOLDER.test(tag)) return childElements(element).map(texOfWordEquation).join('');

  const all = (name: string, within = element): string[] =>
    partsOf(within, name).map(texOfWordEquation);
  const part = (name: string): string => all(name).join('');
  const setting = (name: string): string | undefined => settingOf(element, name);
  switch (tag) {
    case 'm:f':
      return setting('type') === 'noBar'
        ? `{${part('num')}\\atop ${part('den')}}`
        : `\\frac{${part('num')}}{${part('den')}}`;
    case 'm:ssup':
    case 'm:ssub':
    case 'm:ssubsup':
      return scripted(part('e'), part('sub'), part('sup'));
    case 'm:spre':
      return scripted('', part('sub'), part('sup')) + part('e');
    case 'm:rad':
      return root(part('e'), isOn(setting('deghide')) ? '' : part('deg'));
    case 'm:d': {
      const inside = all('e').join(texOfSigns(setting('sepchr') ?? '|'));
      return fenced(setting('begchr') ?? '(', inside, setting('endchr') ?? ')');
    }
    case 'm:nary':
      return `${scripted(texOfSigns(setting('chr') ?? '∫'), part('sub'), part('sup'))} ${part('e')}`;
    case 'm:func':
      return `${part('fname')}{${part('e')}}`;
    case 'm:limlow':
      return `\\underset{${part('lim')}}{${part('e')}}`;
    case 'm:limupp':
      return `\\overset{${part('lim')}}{${part('e')}}`;
    case 'm:bar':
      return `\\${setting('pos') === 'top' ? 'overline' : 'underline'}{${part('e')}}`;
    case 'm:borderbox':
      if (setting('strikebltr') ?? setting('striketlbr') ?? setting('strikeh')) break;
      return `\\boxed{${part('e')}}`;
    case 'm:groupchr': {
      const sign = setting('chr') ?? '⏟';
      if (sign === '⏟' || sign === '⏞')
        return `\\${sign === '⏟' ? 'under' : 'over'}brace{${part('e')}}`;
      // An arrow with words over or under it.
      return `\\${setting('pos') === 'top' ? 'under' : 'over'}set{${part('e')}}{${texOfSigns(sign)}}`;
    }
    case 'm:m':
      return matrix(partsOf(element, 'mr').map((row) => all('e', row)));
    case 'm:eqarr':
      // An ampersand only says where the lines align.
      return matrix(all('e').map((line) => [line.replaceAll('\\&', '')]));
    case 'm:acc': {
      const accent = accentCommand(setting('chr') ?? '^');
      if (accent) return `\\${accent}{${part('e')}}`;
    }
  }
  throw new UnknownMaths();
}
