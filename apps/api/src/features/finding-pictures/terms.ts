import { toSearchText } from '@deckwright/deck';
import { splitArticle } from '@deckwright/games';

/** A word or a short phrase that may name a picture. */
export interface Term {
  /** In small letters and with its accents, since a pâte is no pâté. */
  exact: string;
  /** Without accents. */
  words: string[];
}

/** What one side of a card says. */
export interface Saying {
  /** Without its region. Null where it is not known. */
  language: string | null;
  /** `sofa, couch` has two, and a sentence none. */
  terms: Term[];
  /** From brackets that tell which is meant, as in `bat (cricket)`. */
  clues: string[];
}

const MOST_WORDS = 4;
const MOST_CHARACTERS = 60;
const MOST_TERMS = 3;
const BRACKETS = /[(（[]([^)）\]]*)[)）\]]/g;
/** `(m)`, `(pl.)` and the like say nothing of the meaning. */
const GRAMMAR = /^(.{1,3}|masc\w*|fem\w*|neut\w*|plur\w*|sing\w*|noun)$/;
const PHRASE = /^\p{L}[\p{L}\p{M}\p{N}' -]*$/u;
/** These stay with their word: `to watch` is no watch. */
const INFINITIVE = /^(to|at|att|å)\s/i;

export function wordsIn(text: string): string[] {
  return toSearchText(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

export function inSmallLetters(text: string): string {
  return text.normalize('NFC').toLowerCase().replaceAll('’', "'").replaceAll('œ', 'oe');
}

function withoutArticle(text: string, language: string | null): string {
  return INFINITIVE.test(text) ? text : splitArticle(text, language)[1];
}

export function termOf(text: string, language: string | null): Term {
  const exact = inSmallLetters(withoutArticle(text.replace(/\s+/g, ' ').trim(), language));
  return { exact, words: wordsIn(exact) };
}

export function sayingOf(text: string, language: string | null): Saying {
  if (text.length > MOST_CHARACTERS) return { language, terms: [], clues: [] };
  const clues = [...text.matchAll(BRACKETS)].flatMap(([, inside = '']) => wordsIn(inside));
  const bare = text
    .replace(BRACKETS, ' ')
    .replace(/[¡!.。]|\p{Extended_Pictographic}|\uFE0F/gu, '');
  const terms = withoutArticle(bare.trim(), language)
    .split(/[,;/、\n]/)
    .map((part) => termOf(part, language))
    // A German list gives `-e` or `-n` for the plural, which is no phrase.
    .filter(({ exact }) => PHRASE.test(exact));
  const isSentence =
    terms.length > MOST_TERMS || terms.some(({ words }) => words.length > MOST_WORDS);
  return {
    language,
    terms: isSentence ? [] : terms,
    clues: clues.filter((clue) => !GRAMMAR.test(clue)),
  };
}
