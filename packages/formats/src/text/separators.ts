import { commonest, matching } from '../measures';
import { NOT_LATIN } from '../languages/scripts';

/** Stands, in a line that is being divided, for the space at which bold, italic or a colour starts or ends. */
export const CHANGE_OF_LOOK = '\u205f';

export interface Separator {
  sign: string;
  /** The part of the lines that must have it, for it to be likelier than one column. */
  least: number;
  /** Of one that people type: the ways that it gets spelt, best first. Programs write the others. */
  spellings?: RegExp[];
  /** Of an opening bracket: what closes it at the end of the line. */
  closer?: RegExp;
}

const OTHER_SCRIPT = NOT_LATIN.source;
const LATIN_WORDS = String.raw`^\p{sc=Latin}[\p{sc=Latin}\p{Lm}θ\P{L}]{0,60}?`;
const WORD_CLASSES = String.raw`(?:[a-z]{1,4}\.[ &/,]{0,3}){0,3}`;
const UNSPACED_SCRIPT = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
/** `apple 苹果` and `run v. 跑`. */
const AFTER_LATIN_WORDS = new RegExp(
  String.raw`\s(?=${WORD_CLASSES}${OTHER_SCRIPT})(?<=${LATIN_WORDS}\s)`,
  'u',
);
/** Those, `кошка cat`, `tea茶`, `чай茶` and `茶tea`. */
export const CHANGE_OF_SCRIPT = [
  AFTER_LATIN_WORDS.source,
  String.raw`(?<=^${OTHER_SCRIPT}\P{sc=Latin}{0,60})\s(?=\p{sc=Latin})`,
  String.raw`(?=${UNSPACED_SCRIPT})(?<=${LATIN_WORDS}[a-z])`,
  String.raw`(?=${UNSPACED_SCRIPT})(?<=^[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hangul}\p{sc=Thai}\p{sc=Arabic}]\P{sc=Han}{0,60})`,
  String.raw`(?<=^${UNSPACED_SCRIPT}{1,20})(?=[a-z]{3})`,
].map((pattern) => new RegExp(pattern, 'u'));
/** As a dictionary has it: `thorough /ˈθʌrə/ complete`. */
export const WORD_AND_SOUND =
  /^\p{L}[^/[\t,;|]{0,40}[/[](?=[^/\]]{0,40}[ˈˌːəɪʊʃʒɔɛɑʌŋæθð])[^/\]]{1,40}[/\]]/u;
export const AFTER_SOUND = new RegExp(String.raw`(?<=${WORD_AND_SOUND.source}) *(?=[\p{L}(])`, 'u');

const WORD_CLASS = 'n|v|v[it]|a|adj|adv|prep|conj|pron|interj|noun|verb|adjective|adverb';
/** `abate v. to grow less` and `abate (verb) to grow less`. */
export const BEFORE_WORD_CLASS = new RegExp(
  String.raw`(?<=^\p{L}[\p{L}\p{M} '’-]{0,30}) +(?=(?:(?:${WORD_CLASS})\.|[([](?:${WORD_CLASS})\.?[)\]]) *[\p{L}(])`,
  'u',
);
const AT_CHANGE_OF_LOOK = new RegExp(`(?<![:：])${CHANGE_OF_LOOK}(?![-–—=:→])`);
const ONLY_SPACE = /(?<=^\p{L}\S{0,40})(?<!:) +(?=\p{L}\S*\s?$)/u;

export const SEPARATORS: Separator[] = [
  { sign: '\t', least: -0.1 },
  { sign: ';', least: 0.14 },
  { sign: ',', least: 0.27 },
  { sign: '::', least: 0.2, spellings: [/:{2,}/] },
  { sign: ' → ', least: 0.2, spellings: [/[→⇒⇨↔⟶➔➜➞➡]\ufe0f?|<[-=]>|-{1,2}>|={1,2}>/] },
  { sign: ' = ', least: 0.28, spellings: [/\s={1,3}(?:\s|$)/, /[=＝]+(?![=>])/] },
  {
    sign: ' - ',
    least: 0.35,
    spellings: [
      /\s[-–—−]{1,3}(?:\s|$)/,
      /[–—]+(?!\d)|(?<=[^-\s])-{2,3}(?![->])/,
      /(?<=\S)-\s/,
      /\s-(?=\p{L}{4})/u,
    ],
  },
  { sign: '|', least: 0.5 },
  { sign: ': ', least: 0.5, spellings: [/:(?:\s|$)|：/, /(?<!\d):(?!\/)|:(?![\d/])/] },
  { sign: '  ', least: 0.55, spellings: [/(?<=\S)[ \u00a0]{2,}(?=\S)/] },
  { sign: '\u3000', least: 0.55, spellings: [/(?<=\S)\u3000+(?=\S)/] },
  { sign: '? ', least: 0.63, spellings: [/(?<=\?) +(?=\S)/] },
  {
    sign: ' ',
    least: 0.65,
    spellings: [AFTER_SOUND, AT_CHANGE_OF_LOOK, BEFORE_WORD_CLASS, ...CHANGE_OF_SCRIPT, ONLY_SPACE],
  },
  { sign: '，', least: 0.7, spellings: [/，/] },
  { sign: '、', least: 0.8 },
  {
    sign: '(',
    least: 0.72,
    spellings: [/(?<=\S) ?[(（【](?=[^(（【]+[)）】]\s*$)/],
    closer: /[)）】]\s*$/,
  },
  { sign: ' / ', least: 0.7, spellings: [/ \/ /] },
  { sign: '-', least: 0.7, spellings: [/(?<=[^-\s])-(?=[^-\s])/] },
];

/** These also occur inside meanings, so only the first in a line divides it. */
const PROSE = /^[ \n\u3000\-–—=:?/→，]+$/;

/** One of the known ones, or else the teacher's own, which is taken literally. */
export function separatorOf(sign: string): Separator {
  const known = SEPARATORS.find((separator) => separator.sign === sign);
  if (known) return known;
  const literal = new RegExp(sign.replace(/[^\w\s]/g, '\\$&'));
  return { sign, least: 0.6, spellings: PROSE.test(sign) ? [literal] : undefined };
}

/** A sign of the writer's own, such as `#` or `/////`, that stands in the most lines. */
export function ownSeparator(lines: string[]): Separator | undefined {
  const signsIn = (line: string): string[] =>
    line.match(/(?<=[^\s#@~*/\\^$%&+_<>] ?)[#@~*/\\^$%&+_<>]+(?= ?[^\s#@~*/\\^$%&+_<>])/g) ?? [];
  const signs = lines.map(signsIn);
  // Sums are full of single signs.
  const hasWords = matching(lines, /\p{L}{3}|\p{sc=Han}/u) > 0.7;
  const sign = commonest(signs.flatMap((inLine) => [...new Set(inLine)]));
  // `___` is a gap to fill, and `**` is bold.
  if (sign === undefined || /^(__+|\*\*)$/.test(sign) || lines.length < 3 || !hasWords)
    return undefined;
  return { sign, least: sign.length > 1 ? 0.3 : 0.6 };
}
