import { expect, test } from '@jest/globals';
import { usualPaper } from './paper';

test.each([
  ['en-US', 'LETTER'],
  ['fr-CA', 'LETTER'],
  ['es-MX', 'LETTER'],
  ['en-GB', 'A4'],
  ['es-ES', 'A4'],
  ['zh-Hant-TW', 'A4'],
  ['en', 'A4'],
])('a browser in %s starts with %s paper', (locale, paper) => {
  expect(usualPaper(locale)).toBe(paper);
});
