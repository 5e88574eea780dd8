import { share } from '../table';

/** What people type between a word and its meaning, each with the ways it gets spelt, best first. */
const TYPED_SEPARATORS = new Map([
  [' - ', [/\s[-–—−]{1,2}(?:\s|$)/, /[–—](?!\d)/]],
  [' = ', [/\s=(?:\s|$)/, /[=＝](?!>)/]],
  [' → ', [/→|⇒|↔|<->|-{1,2}>|=>/]],
  [': ', [/:(?:\s|$)|：/]],
  ['? ', [/(?<=\?) +(?=\S)/]],
]);

/** `chat- cat` is a slip in a typed list, but `-ing` and `Hund, -e` are words elsewhere. */
const HALF_SPACED_DASH = /-\s|\s-/;

export function isTypedSeparator(separator: string): boolean {
  return TYPED_SEPARATORS.has(separator);
}

/** Whether the line has this typed separator or, with none named, any. */
export function hasTypedSeparator(line: string, separator?: string): boolean {
  return spellings(separator).some((spelling) => spelling.test(line));
}

/** Splits once, so that a meaning keeps its own dashes. Few lists keep to one separator throughout. */
export function splitTypedLine(line: string, separator: string): string[] {
  for (const spelling of [...spellings(separator), /\t/, ...spellings(), HALF_SPACED_DASH]) {
    const match = spelling.exec(line);
    if (match) return [line.slice(0, match.index), line.slice(match.index + match[0].length)];
  }
  return [line];
}

function spellings(separator?: string): RegExp[] {
  return separator === undefined
    ? [...TYPED_SEPARATORS.values()].flat()
    : (TYPED_SEPARATORS.get(separator) ?? []);
}

/** In `1. - first` the number is the word. */
const BEFORE_A_WORD = String.raw`(?=[^\s,;])(?![-–—=:]\s)`;
const NUMBER = new RegExp(String.raw`^[ \t]*\(?(\d{1,5})[.)、](?!\d)[ \t]*${BEFORE_A_WORD}`);
const LETTER = new RegExp(String.raw`^[ \t]*\(?([a-z])[.)][ \t]+${BEFORE_A_WORD}`);
const BULLET = new RegExp(
  String.raw`^[ \t]*(?:[•◦▪●○■·\uf0b7\uf0a7][ \t]*|[-–*] [ \t]*)${BEFORE_A_WORD}`,
);

/** Takes the bullets or numbers off a list. Numbers must count up: `1. Mai`, `3. Oktober` keep theirs. */
export function stripListMarkers(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim() !== '');
  const marker = [BULLET, NUMBER, LETTER].find((pattern) => {
    const marks = filled.map((line) => pattern.exec(line)).filter((mark) => mark !== null);
    if (marks.length < 0.6 * filled.length) return false;
    if (pattern === BULLET) return true;
    return countsUp(marks.map((mark) => mark[1] ?? '')) && !numberOneThing(marks);
  });
  return marker ? lines.map((line) => line.replace(marker, '')) : lines;
}

function countsUp(marks: string[]): boolean {
  const values = marks.map((mark) => Number(mark) || mark.charCodeAt(0));
  const steps = values.slice(1).map((value, index) => value - (values[index] ?? 0));
  return share(steps, (step) => step === 1) >= 0.6;
}

/** In `1. Januar`, `2. Januar` the numbers are all that tells the cards apart. */
function numberOneThing(marks: RegExpExecArray[]): boolean {
  const fronts = marks.map(({ input, 0: mark }) => splitTypedLine(input.slice(mark.length), '')[0]);
  return new Set(fronts).size <= fronts.length / 2;
}

const QUESTION = /^\s*(?:Q|Question) ?\d*[:.)]\s+/i;
const ANSWER = /^\s*(?:A|Answer) ?\d*[:.)]\s+/i;

/** Puts each `Q: …` and the `A: …` below it on one line. Any other list is left alone. */
export function pairQuestions(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim() !== '');
  const alternates = filled.every((line, index) => (index % 2 ? ANSWER : QUESTION).test(line));
  if (!alternates || filled.length < 2) return lines;
  return filled.flatMap((line, index) =>
    index % 2
      ? []
      : `${line.replace(QUESTION, '')}\t${filled[index + 1]?.replace(ANSWER, '') ?? ''}`,
  );
}
