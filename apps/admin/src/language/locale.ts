import { chooseLocale, LOCALES, type Catalogue, type Locale } from '@deckwright/deck';

interface Language {
  locale: Locale;
  /** Patterns by message ID. What it lacks is shown in English. */
  translation: Catalogue;
}

let language: Language | undefined;
const listeners = new Set<() => void>();

/** Null until the first language has been loaded. */
export function loadedLocale(): Locale | null {
  return language?.locale ?? null;
}

export function currentLocale(): Locale {
  return loadedLocale() ?? LOCALES[0];
}

export function translationOf(id: string): string | undefined {
  return language?.translation[id];
}

export function setLanguage(locale: Locale, translation: Catalogue = {}): void {
  const isAnother = locale !== loadedLocale();
  language = { locale, translation };
  if (isAnother) for (const listener of listeners) listener();
}

/**
 * Makes the API answer in the app's language. It also reads a workbook's dates and decimal marks by
 * the first tag, so the app's goes in front only where the browser's would lead to another language.
 */
export function languageHeader(): Record<string, string> {
  const locale = currentLocale();
  const { languages } = navigator;
  const tags = chooseLocale(languages) === locale ? languages : [locale, ...languages];
  return { 'Accept-Language': tags.join(',') };
}

export function watchLanguage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
