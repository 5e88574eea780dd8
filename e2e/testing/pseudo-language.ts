import { compilePattern, LANGUAGES } from '@deckwright/deck';
import { expect } from '@jest/globals';
import type { Page } from 'playwright-core';
import { ownNameOf } from '../../apps/admin/src/language/language-names';
import type { Client } from '../../apps/api/src/testing/client';
import type { useApp } from './app';

const LOCALE = 'en-XA';

/** English as the pseudo-language shows it, to find things by. */
export const marked = (english: string) => String(compilePattern(LOCALE, english).format());

const languageNames = new Intl.DisplayNames(LOCALE, { type: 'language', fallback: 'none' });
const letters = [...'abcdefghijklmnopqrstuvwxyz'];
const tags = ['zh-Hans', 'zh-Hant', ...letters.flatMap((a) => letters.map((b) => a + b))];

/** What comes from no catalogue, in any language. */
const UNTRANSLATED = [
  // `Intl` has no pseudo-language, and words these in English.
  new RegExp(
    `\\b(${tags
      .flatMap((tag) => languageNames.of(tag) ?? [])
      .sort((a, b) => b.length - a.length)
      .join('|')})(?![a-z])`,
    'g',
  ),
  /\d+ [A-Z][a-z]{2,3} \d{4}|[A-Z][a-z]{2,3} \d+, \d{4}|\d\s[AP]M|\d+ minutes? ago| (and|or) /g,
  // States of matter, and the example of TeX.
  /\((s|l|g|aq)\)|\\frac/g,
  // Each language's name for itself.
  new RegExp(LANGUAGES.map(ownNameOf).join('|'), 'g'),
  // React Aria's Japanese names a key in Latin letters.
  /Delete キー/g,
  // Addresses, IDs, time zones, the codes of prints, and the names of browsers and systems.
  /[\w-]+@example\.org|\b[\da-f-]{36}\b|\((UTC|\w+\/[\w/]+)\)|\b[a-z]+-[a-z]+-\d{4}\b|\b(Chrome|Linux|Mac|Windows)\b/g,
];

/** Runs in the page, and reports all that it shows or tells a screen reader, however briefly. */
function reportTexts(locale: string) {
  // React Aria speaks the first language, which has no Latin letters. The app knows only the second.
  Object.defineProperty(navigator, 'languages', { value: ['ja-JP', locale] });
  // GraphiQL's words and the names of emoji are other people's.
  const foreign =
    'script, style, .graphiql-container, .monaco-aria-container, [data-layout=grid], [data-formula]';
  const attributes = /^(aria-(label|description|valuetext)|alt|placeholder|title)$/;
  const seen = new Set<string>();
  const report = (text: string) => {
    if (!seen.has(text))
      void (globalThis as unknown as { onText(text: string): void }).onText(text);
    seen.add(text);
  };
  new MutationObserver(() => {
    if (document.documentElement.lang !== locale) return;
    for (const element of document.querySelectorAll(`:not(:is(${foreign}), :is(${foreign}) *)`)) {
      for (const node of element.childNodes) if (node instanceof Text) report(node.data);
      for (const { name, value } of element.attributes) if (attributes.test(name)) report(value);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** Visits pages in the pseudo-language. Users' data must have no plain letters either. */
export function usePseudoLanguage(app: ReturnType<typeof useApp>) {
  const shown = new Set<string>();
  return {
    async visit(person: Client | null, path: string): Promise<Page> {
      const page = await app.visit(person, 'about:blank', { locale: 'ja-JP' });
      await page.exposeFunction('onText', (text: string) => void shown.add(text));
      await page.addInitScript(reportTexts, LOCALE);
      await page.goto(path);
      return page;
    },
    /** Of all that has been shown since it was last asked. */
    expectNoPlainWords() {
      const texts = [...shown];
      shown.clear();
      expect(texts).not.toEqual([]);
      const rest = (text: string) =>
        UNTRANSLATED.reduce((left, known) => left.replace(known, ' '), text);
      expect(texts.filter((text) => /[a-z]/i.test(rest(text)))).toEqual([]);
    },
  };
}
