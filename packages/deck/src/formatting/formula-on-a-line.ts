import { shiftedText } from './shifted-text';

const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega';

const SIGNS = new Map([
  ...GREEK.split(' ').flatMap((name, index): [string, string][] => {
    const letter = String.fromCodePoint(0x3b1 + index);
    const capital = name.charAt(0).toUpperCase() + name.slice(1);
    return [
      [name, letter],
      [capital, letter.toUpperCase()],
    ];
  }),
  ...Object.entries({
    times: '×',
    div: '÷',
    cdot: '·',
    pm: '±',
    le: '≤',
    leq: '≤',
    ge: '≥',
    geq: '≥',
    ne: '≠',
    neq: '≠',
    lt: '<',
    gt: '>',
    approx: '≈',
    to: '→',
    rightarrow: '→',
    infty: '∞',
    circ: '∘',
    degree: '°',
    '%': '%',
  }),
]);

/** They change spacing or size, and nothing that is read. */
const UNREAD = /^(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|q?quad|[,;:! ])$/;
const FRACTION = /^[dtc]?frac$/;
const INFIX = /\\(?:over|atop|choose)\b/;
const WORDS = /^(?:text|textrm|textit|textbf|mathrm|mathit|operatorname)$/;
/** Ends under a root or a fraction's bar, where what follows must not seem to lie too. */
const OPEN_ENDED = /[⁄√][\d.,\p{L}∞]+$/u;
const TOKEN = /\\(?:[a-zA-Z]+|.)|./gsu;
/** Past this, which no real formula is, braces are only copied. */
const DEEPEST = 50;

const bracketed = (part: string): string =>
  /^(?:[\d.,]+|[\p{L}∞])$/u.test(part) ? part : `(${part})`;

class FormulaReader {
  private next = 0;
  private depth = 0;

  constructor(private readonly tokens: string[]) {}

  /** Up to the closing token, or the end. */
  readUntil(closer?: string, keepsSpaces = false): string {
    let text = '';
    while (this.next < this.tokens.length && this.tokens[this.next] !== closer) {
      const part = this.readOne();
      // The space keeps 2½ from being twenty-one halves.
      if (/\d$/.test(text) && /^\d+⁄/.test(part)) text += ' ';
      if (OPEN_ENDED.test(text) && /^[\p{L}\d(]/u.test(part)) text += ' ';
      if (keepsSpaces || part.trim() !== '') text += part;
    }
    this.next++;
    return text;
  }

  private readArgument(keepsSpaces = false): string {
    while (this.tokens[this.next]?.trim() === '') this.next++;
    return this.readOne(keepsSpaces);
  }

  private readOne(keepsSpaces = false): string {
    const token = this.tokens[this.next++] ?? '';
    if (this.depth >= DEEPEST) return token;
    this.depth++;
    const text = this.readToken(token, keepsSpaces);
    this.depth--;
    return text;
  }

  private readToken(token: string, keepsSpaces: boolean): string {
    if (token === '{') {
      const text = this.readUntil('}', keepsSpaces);
      return INFIX.test(text) ? `{${text}}` : text;
    }
    if (token === '^' || token === '_') {
      const text = this.readArgument();
      return text === '∘' ? '°' : shiftedText(text, token === '^' ? 'raised' : 'lowered');
    }
    if (token === '-') return '−';
    return token.startsWith('\\') ? this.readCommand(token.slice(1)) : token;
  }

  private readCommand(name: string): string {
    if (UNREAD.test(name)) return '';
    if (WORDS.test(name)) return this.readArgument(true);
    if (FRACTION.test(name))
      return `${bracketed(this.readArgument())}⁄${bracketed(this.readArgument())}`;
    if (name === 'sqrt') return this.readRoot();
    if (name === 'ce') return asChemistry(this.readArgument(true));
    let unknown = `\\${name}`;
    const sign = SIGNS.get(name);
    while (!sign && this.tokens[this.next] === '{') unknown += `{${this.readOne()}}`;
    return sign ?? (/[a-z]$/i.test(unknown) ? `${unknown} ` : unknown);
  }

  private readRoot(): string {
    if (this.tokens[this.next] !== '[') return `√${bracketed(this.readArgument())}`;
    this.next++;
    const degree = shiftedText(this.readUntil(']'), 'raised');
    return `(${degree}√${bracketed(this.readArgument())})`;
  }
}

function asChemistry(text: string): string {
  return text
    .replace(/(?<=[a-zA-Z)\]])\d+/g, (count) => shiftedText(count, 'lowered'))
    .replaceAll('<=>', '⇌')
    .replaceAll('−>', '→');
}

/**
 * A formula as someone would type it on one line: `x²+3⁄4`. Spellings of TeX that print alike read
 * alike. Commands beyond school maths stay as they are.
 */
export function formulaOnALine(tex: string): string {
  return new FormulaReader(tex.match(TOKEN) ?? []).readUntil().trim();
}
