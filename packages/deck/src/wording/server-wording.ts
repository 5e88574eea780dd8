// An entry of its own, so that these translations stay out of the browser.
import { wordingIn, type Locale } from './language';
import type { Catalogue, Wording } from './message';

const TRANSLATIONS: Partial<Record<Locale, Catalogue>> = {};

/** Words the messages of an English `catalogue` in any language. */
export function serverWording(locale: Locale, catalogue: Catalogue): Wording {
  return wordingIn(locale, catalogue, TRANSLATIONS[locale]);
}
