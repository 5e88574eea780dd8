import { expect, test } from '@jest/globals';
import { defineMessages } from './define-messages';
import { chooseLocale, wordingIn } from './language';

const { say, catalogue } = defineMessages('test', {
  row: 'row {number} (“{text}”)',
  leftOut: '{count, plural, one {# card is} other {# cards are}} left out: {rows}.',
});
const rows = ['<b>{x}</b>', 'ß'].map((text, index) => say.row({ number: index + 1, text }));
const stored = JSON.parse(JSON.stringify(say.leftOut({ count: 1200, rows: { list: rows } })));

test('a stored message is worded with its plurals and lists, and users’ text stays text', () => {
  expect(wordingIn('en-GB', catalogue)(stored)).toBe(
    '1,200 cards are left out: row 1 (“<b>{x}</b>”) and row 2 (“ß”).',
  );
});

test('the pseudo-language changes every letter of a pattern, and none of a value', () => {
  const message = say.leftOut({ count: 1, rows: say.row({ number: 1, text: 'dog' }) });
  expect(wordingIn('en-XA', catalogue)(message)).toBe('1 çáŕð íš ļéƒţ óúţ: ŕóŵ 1 (“dog”).');
});

test('a translation has its own numbers, plurals and lists, and English fills its gaps', () => {
  const french = { 'test.leftOut': '{count, plural, one {# carte} other {# cartes}} : {rows}.' };
  expect(wordingIn('fr', catalogue, french)(stored)).toBe(
    '1\u202f200 cartes : row 1 (“<b>{x}</b>”) et row 2 (“ß”).',
  );
});

test.each([
  [[], 'en-GB'],
  [['tlh', 'en-US', 'en-XA'], 'en-GB'],
  [['tlh', 'EN-xa'], 'en-XA'],
  [['it', 'DE-ch', 'fr'], 'de'],
  [['es-419'], 'es'],
])('%j chooses %s', (tags, locale) => {
  expect(chooseLocale(tags)).toBe(locale);
});
