import { languageFor, type Language, type Locale } from '@deckwright/deck';

interface Sides {
  frontLanguage: string | null;
  backLanguage: string | null;
}

/** The side in another language than the teacher's own is taken to be the one that pupils learn. */
export function languageBeingLearnt(deck: Sides | null, own: Locale): Language | undefined {
  return [deck?.frontLanguage, deck?.backLanguage]
    .map((tag) => languageFor(tag ?? ''))
    .find((language) => language && language !== languageFor(own));
}
