// An entry of its own, so that these translations stay out of the browser.
import de from '../../translations/de/server.json' with { type: 'json' };
import es from '../../translations/es/server.json' with { type: 'json' };
import fr from '../../translations/fr/server.json' with { type: 'json' };
import { wordingIn, type Locale } from './language';
import type { Catalogue, Wording } from './message';

const TRANSLATIONS: Partial<Record<Locale, Catalogue>> = { fr, de, es };

/** Words the messages of an English `catalogue` in any language. */
export function serverWording(locale: Locale, catalogue: Catalogue): Wording {
  return wordingIn(locale, catalogue, TRANSLATIONS[locale]);
}
