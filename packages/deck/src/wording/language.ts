import { IntlMessageFormat } from 'intl-messageformat';
import type { Catalogue, Message, Value, Wording } from './message';
import { PSEUDO_LOCALE, toPseudo } from './pseudo';

/** Those that people can choose. The first is the default, and the source of the others. */
export const LANGUAGES = ['en-GB', 'fr', 'de', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LOCALES = [...LANGUAGES, PSEUDO_LOCALE] as const;
export type Locale = (typeof LOCALES)[number];

/** The one that serves a BCP 47 tag, if there is one. */
export function languageFor(tag: string): Language | undefined {
  const baseOf = (name: string): string | undefined => name.toLowerCase().split('-')[0];
  return LANGUAGES.find((language) => baseOf(language) === baseOf(tag));
}

/** The best locale for BCP 47 tags in order of preference. The pseudo-language must be named exactly. */
export function chooseLocale(tags: readonly string[]): Locale {
  const matches = tags.map((tag) =>
    tag.toLowerCase() === PSEUDO_LOCALE.toLowerCase() ? PSEUDO_LOCALE : languageFor(tag),
  );
  return matches.find(Boolean) ?? LOCALES[0];
}

const compiled = new Map<string, IntlMessageFormat>();

export function compilePattern(locale: Locale, pattern: string): IntlMessageFormat {
  const key = `${locale} ${pattern}`;
  let format = compiled.get(key);
  if (!format) {
    format = new IntlMessageFormat(pattern, locale);
    if (locale === PSEUDO_LOCALE) format = new IntlMessageFormat(toPseudo(format.getAst()), locale);
    compiled.set(key, format);
  }
  return format;
}

/** The English `catalogue` fills the gaps of a `translation`. */
export function wordingIn(
  locale: Locale,
  catalogue: Catalogue,
  translation: Catalogue = {},
): Wording {
  function fill(value: Value): string | number {
    if (typeof value !== 'object') return value;
    if ('id' in value) return word(value);
    const items = value.list.map((item) => fill(item).toLocaleString(locale));
    if (value.type === 'sentences') return items.join(' ');
    return new Intl.ListFormat(locale, { type: value.type }).format(items);
  }
  function word({ id, values = {} }: Message): string {
    const pattern = translation[id] ?? catalogue[id];
    if (pattern === undefined) throw new Error(`No catalogue has the message ${id}`);
    const filled = Object.entries(values).map(([name, value]) => [name, fill(value)]);
    return String(compilePattern(locale, pattern).format(Object.fromEntries(filled)));
  }
  return word;
}
