import { chooseLocale, LOCALES } from '@deckwright/deck';
import { loadTranslation, type TranslationPart } from '@deckwright/deck/browser-translations';
import { storeIfRoom } from '../storage/store-if-room';
import { setLanguage } from './locale';

/** The account's choice, kept so that a page need not wait for the server to say it. */
const KEY = 'deckwright.language';

async function load(tags: readonly string[], parts: TranslationPart[]): Promise<void> {
  const locale = chooseLocale(tags);
  const translation = await loadTranslation(locale, parts).catch(() => null);
  if (translation) setLanguage(locale, translation);
  else setLanguage(LOCALES[0]);
}

export function loadForPupils(): Promise<void> {
  return load(navigator.languages, ['pupils']);
}

export function loadForTeachers(chosen = localStorage.getItem(KEY)): Promise<void> {
  return load(chosen ? [chosen] : navigator.languages, ['pupils', 'app']);
}

export function forgetLanguage(): void {
  localStorage.removeItem(KEY);
}

/** Null follows the browser. If that means another language, every screen starts afresh. */
export function followAccount(chosen: string | null): Promise<void> {
  forgetLanguage();
  if (chosen) storeIfRoom(localStorage, KEY, chosen);
  return loadForTeachers(chosen);
}
