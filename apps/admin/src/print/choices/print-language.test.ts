import { expect, test } from '@jest/globals';
import { languageBeingLearnt } from './print-language';

test.each([
  ['fr', 'en', 'en-GB', 'fr'],
  ['en-US', 'fr-CA', 'en-GB', 'fr'],
  ['fr', 'en', 'fr', 'en-GB'],
  ['de', 'es', 'en-GB', 'de'],
  ['ja', 'en', 'en-GB', undefined],
  [null, null, 'de', undefined],
] as const)('a deck in %s and %s, with the app in %s, teaches %s', (front, back, own, learnt) => {
  expect(languageBeingLearnt({ frontLanguage: front, backLanguage: back }, own)).toBe(learnt);
});
