import { commonest, matching } from '../measures';
import { GUESSED_SPACES, HOLDS_A_SOUND, MARKED_SPACES } from './spaces';

export interface Separator {
  sign: string;
  /** The part of the lines that must have it, for it to be likelier than one column. */
  least: number;
  /** Of one that people type: the ways that it gets spelt, best first. Programs write the others. */
  spellings?: RegExp[];
  /** What belongs to it at the start of the line, and at the end. */
  opener?: RegExp;
  closer?: RegExp;
}

export const SEPARATORS: Separator[] = [
  { sign: '\t', least: -0.1 },
  { sign: ';', least: 0.14 },
  { sign: ',', least: 0.27 },
  { sign: '::', least: 0.2, spellings: [/:{2,}/] },
  { sign: ' → ', least: 0.2, spellings: [/[→⇒⇨↔⟶➔➜➞➡]\ufe0f?|<[-=]>|-{1,2}>|={1,2}>/] },
  {
    sign: ' = ',
    least: 0.28,
    spellings: [/\s={1,3}(?:\s|$)|(?<=[^=\s])==(?=[^=\s])/, /[=＝]+(?![=>])/],
  },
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
  {
    sign: ' A: ',
    least: 0.1,
    spellings: [/(?<![Cc]orrect)\s(?:A|Ans|Answer):\s/],
    opener: /^(?:Q|Question) ?\d*[:.]\s*/,
  },
  { sign: ' ~ ', least: 0.35, spellings: [/\s~\s/] },
  { sign: '....', least: 0.35, spellings: [/(?<=[^.…\s]) ?(?:\.{4,}|…[.…]+) ?(?=[^.…\s])/] },
  { sign: '|', least: 0.5 },
  { sign: ': ', least: 0.5, spellings: [/:(?:\s|$)|：/, /(?<!\d):(?!\/)|:(?![\d/])/] },
  { sign: '  ', least: 0.55, spellings: [/(?<=\S)[ \u00a0]{2,}(?=\S)/] },
  { sign: '\u3000', least: 0.55, spellings: [/(?<=\S)\u3000+(?=\S)/] },
  {
    sign: '? ',
    least: 0.63,
    spellings: [/(?<=\?) +(?=[^\s_(=→–—:]|-\d)(?!- )/, /(?<=[.?]) +(?=(?:True|False|[TF])\s*$)/i],
  },
  {
    sign: ' ',
    least: 0.65,
    spellings: [...MARKED_SPACES, ...GUESSED_SPACES],
  },
  { sign: '，', least: 0.7, spellings: [/，/] },
  { sign: '、', least: 0.8 },
  {
    sign: '(',
    least: 0.72,
    spellings: [/(?<=\S)\s{0,9}[(（【](?=(?:[^()（【]|\([^()]*\))+[)）】]\s*$)/],
    closer: /[)）】]\s*$/,
  },
  { sign: ' / ', least: 0.7, spellings: [/\s\/\s/] },
  {
    sign: '-',
    least: 0.7,
    spellings: [/(?<=[^-\s])-(?=(?:the|to|an?) )/, /(?<=[^-\s])-(?=[^-\s])/],
  },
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
  const signs = lines
    .filter((line) => !HOLDS_A_SOUND.test(line) && !/<\/?\w+>/.test(line))
    .map(signsIn);
  // Sums are full of single signs.
  const hasWords = matching(lines, /\p{L}{3}|\p{sc=Han}/u) > 0.7;
  const sign = commonest(signs.flatMap((inLine) => [...new Set(inLine)]));
  // `___` is a gap to fill, and `**` is bold.
  if (sign === undefined || /^(__+|\*\*)$/.test(sign) || lines.length < 3 || !hasWords)
    return undefined;
  return { sign, least: sign.length > 1 ? 0.3 : 0.6 };
}
