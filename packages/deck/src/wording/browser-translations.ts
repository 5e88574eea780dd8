import type { Locale } from './language';
import type { Catalogue } from './message';

/** A pupil's page needs only the first part. A teacher's needs both. */
export type TranslationPart = 'pupils' | 'app';

type Parts = Record<TranslationPart, () => Promise<{ default: Catalogue }>>;

const TRANSLATIONS: Partial<Record<Locale, Parts>> = {
  fr: {
    pupils: () => import('../../translations/fr/pupils.json', { with: { type: 'json' } }),
    app: () => import('../../translations/fr/app.json', { with: { type: 'json' } }),
  },
  de: {
    pupils: () => import('../../translations/de/pupils.json', { with: { type: 'json' } }),
    app: () => import('../../translations/de/app.json', { with: { type: 'json' } }),
  },
  es: {
    pupils: () => import('../../translations/es/pupils.json', { with: { type: 'json' } }),
    app: () => import('../../translations/es/app.json', { with: { type: 'json' } }),
  },
};

export async function loadTranslation(
  locale: Locale,
  parts: TranslationPart[],
): Promise<Catalogue> {
  const loaded = await Promise.all(parts.map((part) => TRANSLATIONS[locale]?.[part]()));
  return Object.assign({}, ...loaded.map((file) => file?.default));
}
