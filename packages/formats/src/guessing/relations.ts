// What one column is to another.
import { HAN, KANA, NOT_LATIN, scriptOf } from '../languages/scripts';
import { ENGLISH, type Profile } from './columns';
import { countWords, matching, mean, ramp, share } from '../measures';

const PINYIN_SYLLABLE =
  /[ln]ve?|(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiou]+(?:(?:ng|n|r)(?![aeiou]))?/g;
const ROMAJI_SYLLABLE = /([kstp])(?=\1|ch)|(?:sh|ch|ts|[kgnhbpmr]y|[kgsztdnhbpmrfjwy])?[aeiou]|n/g;
const USUAL_CHANCE = 1.1;
/** Fewer have strayed into another script. */
const FEWEST_LETTERS = 12;
const ENOUGH_LIKE_STARTS = 4;

/** The two columns' cells, bare of accents, in each row that has both. */
function pairsOf(a: Profile, b: Profile): [string, string][] {
  return a.bare
    .map((text, row): [string, string] => [text, b.bare[row] ?? ''])
    .filter((pair) => pair.every(Boolean));
}

/** Whether the column is the other's word again: stressed, in the plural, or in an example. */
export function echoes(column: Profile, other: Profile): number {
  const stemOf = (text: string): string =>
    text
      .split(/[\s,;()/]+/)
      .reduce((longest, word) => (word.length > longest.length ? word : longest))
      .slice(0, 4);
  const isEcho = ([text, word]: [string, string]): boolean =>
    text.includes(stemOf(word)) ||
    // Traditional characters beside simplified ones.
    (text.length === word.length && HAN.test(text) && HAN.test(word));
  const pairs = pairsOf(column, other);
  return Math.max(ramp(share(pairs, isEcho), 0.45, 0.8), isAnotherForm(pairs));
}

/** After an article, a `to` or an auxiliary. */
const startOf = (text: string): string | undefined =>
  /\p{L}/u.exec(text.replace(/^\p{L}{2,3} (?=\p{L})/u, ''))?.[0];

/** `sing`, `sang` and `sung` share little, but they start alike. So do few translations. */
function isAnotherForm(pairs: [string, string][]): number {
  const starts = pairs.map((pair) => pair.map(startOf)).filter(([start]) => start);
  // What an acronym stands for starts as it does.
  if (share(pairs, ([a, b]) => Math.abs(countWords(a) - countWords(b)) > 1) > 0.5) return 0;
  const varies = new Set(starts.map(([, start]) => start)).size > 3;
  return (
    Number(varies) *
    ramp(
      share(starts, ([a, b]) => a === b),
      0.6,
      0.85,
    )
  );
}

/** Whether they are the word's other forms. Some have strays, such as `went`. */
export function areFormsOf(word: Profile, columns: Profile[]): boolean {
  const isForm = ([form, base]: [string, string]): boolean =>
    !/\d|[.!?]$/.test(form) &&
    countWords(form) < countWords(base) + 3 &&
    form
      .split(/[\s,/]+/)
      .some((part) => [part[0], /^ge(.)/.exec(part)?.[1]].includes(startOf(base) ?? ''));
  const alike = columns.map((column, at) => {
    const pairs = pairsOf(column, word);
    const isACopy = at < 2 && share(pairs, ([form, base]) => form === base) > 0.8;
    const couldBe = column.script === word.script && column.fullness > 0.5 && !isACopy;
    // A few words may start alike by chance.
    const isEnough = pairs.length >= ENOUGH_LIKE_STARTS || column.label !== undefined;
    return couldBe && isEnough && column.phonetics + column.codes < 0.5 ? share(pairs, isForm) : 0;
  });
  // A translation into a related language comes last, and has more strays than a participle.
  return Math.min(...alike) > 0.45 && (alike.at(-1) ?? 0) > 0.8;
}

export function isKana({ filled }: Profile): boolean {
  return share(filled, (text) => KANA.test(text) && !HAN.test(text)) > 0.8;
}

/** Whether the column says how the other, in another script, is spoken. */
export function soundsOut(column: Profile, other: Profile): boolean {
  if (other.script === 'Latn' || other.script === '' || column === other) return false;
  if (column.script === 'Bopo') return other.script === 'Hani';
  if (isKana(column)) {
    return matching(other.filled, HAN) > 0.3 && other.fullness > 0.85 * column.fullness;
  }
  if (column.script !== 'Latn' || column.repetition > 0.5) return false;
  if (other.script !== 'Hani') return startsAlike(pairsOf(column, other));
  const syllable = matching(other.filled, KANA) > 0.1 ? ROMAJI_SYLLABLE : PINYIN_SYLLABLE;
  const spelt = column.bare.filter((text) => text !== '');
  return share(spelt, (text) => !/\p{L}/u.test(text.replace(syllable, ''))) > 0.75;
}

/** Words that start with one letter also do so in Latin letters. Their translations do not. */
function startsAlike(pairs: [string, string][]): boolean {
  const starts = pairs.map(([latin, other]) => ({
    latin: latin[0],
    other: NOT_LATIN.exec(other.normalize('NFD'))?.[0],
  }));
  const alike = starts.flatMap((start, index) => {
    const earlier = starts.slice(0, index).findLast(({ other }) => other === start.other);
    return earlier ? [earlier.latin === start.latin] : [];
  });
  const varies = new Set(starts.map(({ latin }) => latin)).size > 3;
  return varies && alike.length >= ENOUGH_LIKE_STARTS && share(alike, Boolean) > 0.6;
}

/**
 * Whether the two are in different languages: their letters differ far more than those of two
 * halves that each take from both.
 */
export function speltDifferently(a: Profile, b: Profile): number {
  const half = (parity: number): string[] =>
    [a, b].flatMap(({ bare }) => bare.filter((_, row) => row % 2 === parity));
  const ratio =
    letterDistance(a.bare, b.bare) / Math.max(letterDistance(half(0), half(1)), USUAL_CHANCE);
  return ramp(ratio, 1.2, 2.4) * ramp(a.filled.length, 5, 12);
}

/** Chi-squared for each letter, which is about 1 by chance alone. */
function letterDistance(a: string[], b: string[]): number {
  const [first = '', second = ''] = [a, b].map((texts) => texts.join(''));
  const part = first.length / (first.length + second.length || 1);
  const terms = [...'abcdefghijklmnopqrstuvwxyz'].flatMap((letter) => {
    const [here = 0, there = 0] = [first, second].map((text) => text.split(letter).length - 1);
    const spread = (here + there) * part * (1 - part);
    return spread > 0 ? (here - (here + there) * part) ** 2 / spread : [];
  });
  return terms.length < FEWEST_LETTERS ? 0 : mean(terms);
}

/** Habits in which two languages differ, or a word and its definition. */
const HABITS = [
  /^\p{Lu}/u,
  /[^\P{sc=Latin}a-z]/iu,
  /\S \S/,
  /[.!]$/,
  /[,;/]/,
  /^(the|to|an?) /i,
  ENGLISH,
];

/** Whether one has a habit far more often than the other, beyond what chance would give. */
function writtenDifferently(a: Profile, b: Profile): number {
  const deviations = HABITS.map((habit) => {
    const [here = 0, there = 0] = [a, b].map(({ filled }) => matching(filled, habit));
    const both = (here + there) / 2;
    const spread = Math.sqrt((2 * both * (1 - both)) / a.filled.length);
    return spread > 0 ? (Math.abs(here - there) - 1 / a.filled.length) / spread : 0;
  });
  return ramp(Math.max(...deviations), 2.4, 4) * ramp(a.filled.length, 7, 11);
}

/** Whether the first column is of one kind and the last of another, as fronts and backs are. */
export function sidesDiffer(columns: Profile[]): number {
  const [front, back] = [columns[0], columns.at(-1)];
  const rows = front?.texts.length ?? 0;
  if (!front || !back || rows < 2) return 0;
  const isLonger = (text: string, row: number): boolean => {
    const other = front.texts[row] ?? '';
    return text.length > 2 * other.length || countWords(text) > 2 * countWords(other);
  };
  const inOtherScripts = share(
    back.texts,
    (text, row) => scriptOf(text) !== scriptOf(front.texts[row] ?? ''),
  );

  return Math.max(
    speltDifferently(front, back),
    writtenDifferently(front, back),
    ramp(front.questions - back.questions, 0.4, 0.8),
    Number(front.script !== back.script) * ramp(inOtherScripts, 0.5, 0.9) * ramp(rows, 1, 3),
    ramp(share(back.texts, isLonger), 0.6, 0.9) * ramp(rows, 1, 7),
  );
}
