import { asSeen } from '@deckwright/deck';
import { splitArticle } from './articles';

/** One of the words or phrases that a face offers: `to go; to walk (fast)` has two. */
export interface Term {
  /** With any space after it, or empty. */
  article: string;
  text: string;
}

/** `(polite)`, `[m]` and the ending of `ami(e)`, but no part of `Ca(OH)2`. */
const NOTE =
  /(?<![\p{L}\p{N}])[([][^)\]）】]*[)\]]|[（【][^)\]）】]*[）】]|\([-\p{Ll}]{1,6}\)(?!\d)/gu;

const ENDS_SENTENCE = /[.!?…。！？؟]$/;
/** It ends as a sentence does, and is none: `tired, weary, etc.` or `Ah!, Oh!`. */
const LIST = /^\p{Ll}.*[.…]$|[.!?],/su;
const BETWEEN_SENTENCES = /[;；؛|\n]| \/ /;
/** A comma or a slash between digits belongs to a number. */
const BETWEEN_TERMS = /[;；؛|\n]|(?<!\d ?)[,，،、/／]|[,，،、/／](?! ?\d)/;

export function withoutNotes(text: string): string {
  return text.replace(NOTE, '').trim();
}

export function endsAsSentence(written: string): boolean {
  const text = withoutNotes(written);
  return ENDS_SENTENCE.test(text) && !LIST.test(text);
}

/** The commas and slashes of a sentence part no terms. */
export function termsIn(
  written: string,
  language: string | null,
  isSentence = endsAsSentence(written),
): Term[] {
  const [first, rest] = splitArticle(withoutNotes(written), language);
  return rest
    .split(isSentence ? BETWEEN_SENTENCES : BETWEEN_TERMS)
    .map(asSeen)
    .filter(Boolean)
    .map((part, index) => {
      const [article, text] = index === 0 && first ? [first, part] : splitArticle(part, language);
      return { article, text };
    });
}
