import type { Locale } from '@deckwright/deck';
import { byLabel } from './formats';
import { currentLocale } from './locale';

// Making one is slow, and a list of languages asks for sixty names at each render.
const namers: Partial<Record<Locale, Intl.DisplayNames>> = {};
const newNamer = (): Intl.DisplayNames =>
  new Intl.DisplayNames(currentLocale(), { type: 'language' });

const taught =
  'af sq ar hy eu bn bs bg ca zh-Hans zh-Hant hr cs da nl en eo et fi fr gl ka de el gu he hi hu is id ga it ja ko la lv lt ms mt mi no fa pl pt pa ro ru gd sr sk sl so es sw sv ta th tr uk ur vi cy';

export function languageName(tag: string): string {
  return (namers[currentLocale()] ??= newNamer()).of(tag) ?? tag;
}

/** "Deutsch" for German, so that someone who is lost in another language finds it. */
export function ownNameOf(tag: string): string {
  const name =
    new Intl.DisplayNames(tag, { type: 'language' }).of(new Intl.Locale(tag).language) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** Languages that schools teach, by name, together with any that a deck already has. */
export function languageOptions(
  ...inUse: (string | null | undefined)[]
): { value: string; label: string }[] {
  return [...new Set([...taught.split(' '), ...inUse.filter((tag) => tag != null)])]
    .map((value) => ({ value, label: languageName(value) }))
    .sort(byLabel);
}
