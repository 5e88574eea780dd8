import { expect, test } from '@jest/globals';
import { ownPath } from './own-path';

const origin = 'https://cards.example.org';

test('a path on this site is kept with its query', () => {
  expect(ownPath('/deck/?id=7', origin)).toBe('/deck/?id=7');
});

test.each([
  null,
  '',
  'https://example.com/',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  '/.//example.com',
  '//',
  'javascript:void 0',
])('%j leads to the library', (next) => {
  expect(ownPath(next, origin)).toBe('/');
});
