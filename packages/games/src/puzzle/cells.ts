import { baseLanguage } from '../worksheet/articles';

export interface Lettering {
  lowerCase: boolean;
  /** Whether Hebrew points and Arabic vowel signs stay on their letters. */
  vowelMarks: boolean;
}

/** Groups that an alphabet counts as one letter, the longest first. */
const DIGRAPHS = new Map(
  Object.entries({
    bs: 'dž lj nj',
    cs: 'ch',
    cy: 'ch dd ff ng ll ph rh th',
    hr: 'dž lj nj',
    hu: 'dzs cs dz gy ly ny sz ty zs',
    mt: 'għ ie',
    nl: 'ij',
    sk: 'dž dz ch',
    sq: 'dh gj ll nj rr sh th xh zh',
    sr: 'dž lj nj',
  }).map(([language, groups]) => [language, groups.split(' ')]),
);

const VOWEL_MARKS = /(?=\p{M})[\u0591-\u05c7\u064b-\u0652\u0670]/gu;
/** Ligatures, wide and narrow forms, and Arabic letters saved in their joined shapes. */
const OTHER_FORMS = /[ĲĳǄ-ǌ\ufb00-\ufdff\ufe70-\ufefc\uff01-\uffef]+/g;
/** What leaves no ink, but for the joiner of Sinhala, and the stroke that only stretches Arabic. */
const NO_LETTER = /(?!(?<=\u0dca)\u200d)[\p{Default_Ignorable_Code_Point}\u0640]/gu;
/** Signs of Khmer, Kannada, Burmese and Sinhala that join the next consonant to the same cluster. */
const JOINS_NEXT = /(?:\u17d2|\u0ccd|\u1039|\u200d)$/;

const graphemes = new Intl.Segmenter('en');

export function hasVowelMarks(text: string): boolean {
  return text.search(VOWEL_MARKS) >= 0;
}

/** The text in plain letters, however it was typed or saved. */
export function inUsualForms(text: string): string {
  return text
    .replace(OTHER_FORMS, (forms) => forms.normalize('NFKC'))
    .replace(NO_LETTER, '')
    .normalize();
}

function lettersOf(word: string): string[] {
  if (/^[0-\u02af\u0400-\u0481]*$/.test(word)) return [...word];
  const letters: string[] = [];
  for (const { segment } of graphemes.segment(word)) {
    const goesOn = /^\p{M}/u.test(segment) || JOINS_NEXT.test(letters.at(-1) ?? '');
    letters.push((goesOn ? (letters.pop() ?? '') : '') + segment);
  }
  return letters;
}

/** Only Turkish rules are asked for by name: those of Greek would take the accents off capitals. */
function inCase(letter: string, language: string, lowerCase: boolean): string {
  const locale = language === 'tr' || language === 'az' ? 'tr' : undefined;
  if (lowerCase) return locale ? letter.toLocaleLowerCase(locale) : letter.toLowerCase();
  // Georgian is not written in capitals, and ß would become two letters.
  if (/\p{sc=Georgian}/u.test(letter)) return letter;
  if (letter === 'ẞ') return 'ß';
  const capital = (locale ? letter.toLocaleUpperCase(locale) : letter.toUpperCase()).normalize();
  return capital.length > 1 && lettersOf(capital).length > 1 ? letter : capital;
}

/** A word of letters and digits alone, as its readers count its letters. */
export function cellsOf(word: string, tag: string | null, lettering: Lettering): string[] {
  const language = baseLanguage(tag);
  const letters = lettersOf(lettering.vowelMarks ? word : word.replace(VOWEL_MARKS, '')).map(
    (letter) => inCase(letter, language, lettering.lowerCase),
  );
  const groups = DIGRAPHS.get(language) ?? [];
  const cells: string[] = [];
  while (letters.length > 0) {
    const group = groups.find((one) => letters.slice(0, one.length).join('').toLowerCase() === one);
    cells.push(letters.splice(0, group?.length ?? 1).join(''));
  }
  return cells;
}
