import type { Locale } from './language';
import type { Catalogue } from './message';

/** A pupil's page needs only the first part. A teacher's needs both. */
export type TranslationPart = 'pupils' | 'app';

type Parts = Record<TranslationPart, () => Promise<{ default: Catalogue }>>;

const TRANSLATIONS: Partial<Record<Locale, Parts>> = {};

export async function loadTranslation(
  locale: Locale,
  parts: TranslationPart[],
): Promise<Catalogue> {
  const loaded = await Promise.all(parts.map((part) => TRANSLATIONS[locale]?.[part]()));
  return Object.assign({}, ...loaded.map((file) => file?.default));
}
