import { expect, test } from '@jest/globals';
import { usualPaper } from './paper';

test.each([
  ['en-US', 'America/Chicago', 'LETTER'],
  ['en-US', 'Pacific/Honolulu', 'LETTER'],
  ['fr-CA', 'America/Toronto', 'LETTER'],
  ['en-PH', 'Asia/Manila', 'LETTER'],
  ['en-US', 'Europe/Berlin', 'A4'],
  ['en-US', 'UTC', 'A4'],
  ['en-GB', 'Europe/London', 'A4'],
  ['pt-BR', 'America/Sao_Paulo', 'A4'],
  ['de', 'Europe/Berlin', 'A4'],
])('a browser set to %s in %s starts with %s paper', (locale, timeZone, paper) => {
  expect(usualPaper(locale, timeZone)).toBe(paper);
});
