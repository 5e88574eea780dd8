/** Thrown at a part of a formula that has no sure TeX, so that none of it comes in wrong. */
export class UnknownMaths extends Error {}

const SIGNS = new Map(
  Object.entries({
    '\\': '\\backslash ',
    '^': '\\wedge ',
    '~': '\\sim ',
    '−': '-',
    '–': '-',
    '×': '\\times ',
    '÷': '\\div ',
    '±': '\\pm ',
    '⋅': '\\cdot ',
    '·': '\\cdot ',
    '∙': '\\cdot ',
    '≤': '\\le ',
    '≥': '\\ge ',
    '≠': '\\ne ',
    '→': '\\to ',
    '∞': '\\infty ',
    π: '\\pi ',
    '∑': '\\sum ',
    '∏': '\\prod ',
    '∫': '\\int ',
    '°': '{}^{\\circ}',
    '²': '^{2}',
    '³': '^{3}',
    '\u00a0': '\\ ',
  }),
);
const FUNCTION =
  /^(?:(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan|cot)h|cot|sec|csc|log|ln|lg|exp|lim|max|min|det|gcd)$/;
const ACCENTS = Object.entries({
  hat: '^ˆ\u0302',
  tilde: '~˜\u0303',
  overline: '¯‾_―\u0304\u0305',
  dot: '˙.\u0307',
  ddot: '¨\u0308',
  overrightarrow: '→\u20d7',
  overbrace: '⏞',
});
const FENCES = new Map([
  ...[...'()[]|'].map((sign): [string, string] => [sign, sign]),
  ...Object.entries({
    '': '.',
    '{': '\\{',
    '}': '\\}',
    '‖': '\\|',
    '⟨': '\\langle ',
    '⟩': '\\rangle ',
    '\u3008': '\\langle ',
    '\u3009': '\\rangle ',
    '⌊': '\\lfloor ',
    '⌋': '\\rfloor ',
    '⌈': '\\lceil ',
    '⌉': '\\rceil ',
  }),
]);

/** Characters of a formula. Invisible operators go, and italic letters are TeX's own. */
export function texOfSigns(text: string): string {
  if (FUNCTION.test(text.trim())) return `\\${text.trim()} `;
  return text
    .replace(/[\u2061-\u2064\u200b]/g, '')
    .replace(/[\u{1d434}-\u{1d467}\u{1d6e2}-\u{1d71b}ℎⅆⅇⅈ]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/./gsu, (sign) => SIGNS.get(sign) ?? (/[#$%&_{}]/.test(sign) ? `\\${sign}` : sign));
}

export function texOfWords(text: string): string {
  if (text.includes('\\')) throw new UnknownMaths();
  return text === '' ? '' : `\\text{${text.replace(/[#$%&_{}]/g, '\\$&')}}`;
}

export function accentCommand(sign: string): string | undefined {
  return ACCENTS.find(([, signs]) => [...signs].includes(sign.trim()))?.[0];
}

/** A base with what is lowered and raised after it. */
export function scripted(base: string, lowered: string, raised: string): string {
  const isOneThing = /^(?:[\d.]+|.|\\[a-z]+|\\left(?:(?!\\left).)*\\right.)$/iu.test(base.trim());
  return (
    (isOneThing ? base.trim() : `{${base}}`) +
    (lowered && `_{${lowered.trim()}}`) +
    (raised && `^{${raised.replace(/['′]/g, '\\prime ').trim()}}`)
  );
}

export function fenced(open: string, inside: string, close: string): string {
  const [left, right] = [open, close].map((sign) => FENCES.get(sign.normalize()));
  if (!left || !right) throw new UnknownMaths();
  return `\\left${left}${inside}\\right${right}`;
}

export function root(inside: string, degree: string): string {
  return degree ? `\\sqrt[${degree}]{${inside}}` : `\\sqrt{${inside}}`;
}

export function matrix(rows: string[][]): string {
  return `\\begin{matrix}${rows.map((cells) => cells.join('&')).join('\\\\ ')}\\end{matrix}`;
}

/** The alphabets that change what a letter means, by MathML's and Word's names for them. */
export function inAlphabet(tex: string, alphabet = ''): string {
  if (alphabet === 'double-struck') return `\\mathbb{${tex}}`;
  if (alphabet === 'script') return `\\mathcal{${tex}}`;
  if (alphabet === 'fraktur') return `\\mathfrak{${tex}}`;
  return alphabet.startsWith('bold') ? `\\mathbf{${tex}}` : tex;
}
