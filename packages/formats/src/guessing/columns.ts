import { bareLetters, scriptOf } from '../languages/scripts';
import { columnCount, isFilled, richCell, textOf, type Row } from '../table';
import { LONGEST_NAME, readLabel, type Label } from './labels';
import { commonest, matching, mean, ramp, sampleOf, share, tally } from '../measures';

const SAMPLE_ROWS = 100;
const SAMPLE_CHARACTERS = 200;

export const NUMBER = /^[-+#(]?\d[\d\s.,:/%)TZ+-]*$/;
/** Truth values, addresses, files, and IDs such as `B1.01.004` or `w_17`. */
const CODE =
  /^(true|false|null|none|nan|[-–—✓✔✗x?]|https?:\S+|\S+\.(mp3|wav|ogg|png|jpe?g|gif|webp|svg)|\[sound:.*|<img .*|[\da-f-]{16,}|\S+@\S+\.\w+|\d{4}-\d\d-\d\d[ T]\d.*|[abc][12]\+?|n[1-5]|[a-z][\w+]*[._-][\w.-]*\d|[a-z]{1,4}\d{2,})$/i;
export const ARTICLE =
  /^((der|die|das|le|la|les|l['’]|un|une|una|el|los|las|il|lo|gli|os?|as?|het|de|en|ett?|ei|ο|η|το)[ /,]*){1,2}$/i;
const GENDER = /^\(?((n?[mfn]|masc\p{L}*|f[eé]m\p{L}*|neut\p{L}*|pl|[мжс])\.?[ /,]*){1,2}\)?$/iu;
export const WORD_CLASS =
  /^\(?(n|v[ti]?|a|adj|adv|prep|conj|pron|phr|noun|verb[eo]?|adjecti(?:ve|f)|adverbe?|phrase|nom|nomen|su[bs]s?tantivo?|adjektiv|adjetivo|[名动動形副][词詞]?)(?!\p{L})[.)]?($|[,;/&])/iu;
export const ENGLISH =
  /^(the|to|a) |th|wh|sh|ee|oo|ea(?!u)|o[wu]s?e?$|aw|ght|ing$|[^aeiou]y$|[dgk]$/;
export const QUESTION = /[?？؟]$|^(what|which|who|when|where|why|how) \S+ /i;
/** Not a word with its sound after it. */
export const PHONETIC = /^\/.+\/$|^\[.+\]$|^(?![a-zA-Z][^/[ˈˌːəɪʊ]{2,} [/[])[^]*?[ˈˌːəɪʊʃʒɔɛɑʌŋʁɐ]/;

/** What a sample of one column shows. Each measure runs from 0 to 1. */
export interface Profile {
  index: number;
  label?: Label;
  /** Of every sampled row, so that columns can be compared row by row. */
  texts: string[];
  /** The same, in lower case and with no accents. */
  bare: string[];
  /** Those that are not empty. */
  filled: string[];
  script: string;
  /** In characters. */
  meanLength: number;
  fullness: number;
  /** Whether a few values come again and again, as weeks and topics do. */
  repetition: number;
  numbers: number;
  /** Whether it counts the rows. */
  counting: number;
  codes: number;
  /** Articles, or `m` and `f`. */
  genders: number;
  wordClasses: number;
  phonetics: number;
  questions: number;
  picturesAlone: number;
}

/** Of each column that holds anything or has a name. */
export function profileColumns(rows: Row[], names: string[] = []): Profile[] {
  const sample = sampleOf(SAMPLE_ROWS, rows);
  return Array.from({ length: Math.max(columnCount(rows), names.length) }, (_, index) => index)
    .filter((index) => names[index] || rows.some((row) => isFilled(row.cells[index])))
    .map((index) => profileColumn(sample, index, names[index] ?? ''));
}

function profileColumn(rows: Row[], index: number, name: string): Profile {
  const cells = rows.map((row) => row.cells[index]);
  const texts = cells.map((cell) => textOf(cell).slice(0, SAMPLE_CHARACTERS));
  const filled = texts.filter((text) => text !== '');
  const mostly = (pattern: RegExp): number => ramp(matching(filled, pattern), 0.4, 0.85);
  const repeats = 1 - new Set(filled).size / (filled.length || Infinity);
  return {
    index,
    // A long name says first what it is: `Synonyms / similar expressions (English)`.
    label:
      readLabel(name.length > LONGEST_NAME ? name.replace(/ [/(][^]*/, '') : name) ??
      readLabel(name),
    texts,
    bare: texts.map(bareLetters),
    filled,
    script: commonest(filled.map(scriptOf)) ?? '',
    meanLength: mean(filled.map(({ length }) => length)),
    fullness: share(cells, isFilled),
    repetition: filled.length > 1 ? Math.max(ramp(repeats, 0.2, 0.7), holdsTags(filled)) : 0,
    numbers: mostly(NUMBER),
    counting: counting(filled),
    codes: mostly(CODE),
    genders: ramp(matching(filled, ARTICLE) + matching(filled, GENDER), 0.6, 0.9),
    wordClasses: mostly(WORD_CLASS),
    phonetics: mostly(PHONETIC),
    questions: matching(filled, QUESTION),
    picturesAlone: share(cells, (cell) => !textOf(cell) && Boolean(richCell(cell).picture)),
  };
}

/** A few words in ever new mixtures. */
function holdsTags(filled: string[]): number {
  const cells = filled.map((text) => text.split(/[\s,;]+/));
  const counts = tally(cells.flat());
  const isKnown = (word: string): boolean => /\p{L}/u.test(word) && (counts.get(word) ?? 0) > 2;
  return (
    ramp(
      share(cells, (words) => words.every(isKnown)),
      0.6,
      0.85,
    ) * ramp(filled.length, 20, 40)
  );
}

function counting(filled: string[]): number {
  const values = filled.slice(0, SAMPLE_ROWS / 2).map((text) => Number(text.replace(/[.)]$/, '')));
  const steps = share(values.slice(1), (value, index) => value - 1 === values[index]);
  // A list may start at 101, but so may numbers to learn.
  return ramp(steps, 0.5, 0.9) * ((values[0] ?? 0) > 2 ? 0.3 : 1);
}

/** How far the column holds words to learn, rather than labels, numbers or signs. */
export function wordiness(column: Profile): number {
  const { repetition, numbers, codes, genders, wordClasses, phonetics, picturesAlone } = column;
  const other = Math.max(repetition, numbers, codes, genders, wordClasses, phonetics);
  return (1 - Math.max(other, picturesAlone)) * column.fullness;
}

export function isNamedAsAMeaning({ label }: Profile): boolean {
  return /\b(meaning|translation|definition)\b/.test(label?.meaning ?? '');
}

/** A rough measure, which only has to tell English from the language beside it. */
export function looksEnglish({ label, bare }: Profile): number {
  if (label?.language) return Number(label.language === 'en');
  return ramp(matching(bare, ENGLISH), 0.15, 0.45);
}
