import { readdirSync } from 'node:fs';
import { compilePattern, LOCALES } from '@deckwright/deck';
import { afterEach, expect, test } from '@jest/globals';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { catalogue, defineTexts } from './define-texts';
import { languageHeader, setLanguage } from './locale';

const texts = defineTexts('example', {
  saved: 'Saved',
  cards: '{count, plural, one {# card} other {# cards}}',
  copied: 'Copied from <bdi>{source}</bdi>. <link>Open it</link>',
});

afterEach(() => setLanguage('en-GB'));

test('words plurals and numbers', () => {
  expect([1, 1200].map((count) => texts.cards({ count }))).toEqual(['1 card', '1,200 cards']);
});

test('tags become elements, and users’ text stays text', () => {
  const link = (words) => createElement('a', { href: '/' }, words);
  expect(renderToStaticMarkup(texts.copied({ source: '<b>{count}</b>', link }))).toBe(
    'Copied from <bdi>&lt;b&gt;{count}&lt;/b&gt;</bdi>. <a href="/">Open it</a>',
  );
});

test('a translation is one catalogue by ID, and English fills its gaps', () => {
  setLanguage('en-GB', { 'example.cards': '{count, plural, one {# Karte} other {# Karten}}' });
  expect([texts.cards({ count: 2 }), texts.saved()]).toEqual(['2 Karten', 'Saved']);
});

test.each([
  ['de', ['de-CH', 'en'], 'de-CH,en'],
  ['en-GB', ['it-CH', 'en'], 'it-CH,en'],
  ['en-GB', ['en-US'], 'en-US'],
  ['en-XA', ['de-CH', 'en'], 'en-XA,de-CH,en'],
] as const)('in %s, a browser that prefers %j asks the API for %s', (locale, tags, header) => {
  Object.assign(globalThis, { navigator: { languages: tags } });
  setLanguage(locale);
  expect(languageHeader()).toEqual({ 'Accept-Language': header });
});

test('every text of the app has an ID of its own and a pattern that can be read', async () => {
  const source = new URL('..', import.meta.url);
  const paths = readdirSync(source, { recursive: true, encoding: 'utf8' });
  const before = Object.keys(catalogue).length;
  let defined = 0;
  for (const path of paths.filter((name) => /[/\\]texts\.ts$/.test(name))) {
    const { texts } = await import(`../${path}`);
    defined += Object.keys(texts).length;
  }
  expect(defined).toBeGreaterThan(0);
  expect(Object.keys(catalogue)).toHaveLength(before + defined);
  for (const pattern of Object.values(catalogue))
    for (const locale of LOCALES) compilePattern(locale, pattern);
});
