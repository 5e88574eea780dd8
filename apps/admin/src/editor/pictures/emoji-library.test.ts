import { expect, test } from '@jest/globals';
import { loadEmoji, searchEmoji, suggestEmoji } from './emoji-library';

const library = await loadEmoji(['fr-CA', 'ja', 'la', null]);

test.each([
  ['cat', '🐈'],
  ['ELEPHANT', '🐘'],
  ['pomme de terre', '🥔'],
  ['fromage', '🧀'],
  ['red app', '🍎'],
  ['学校', '🏫'],
])('%s finds %s first', (search, emoji) => {
  expect(searchEmoji(library, search)[0]?.text.replace('\uFE0F', '')).toBe(emoji);
});

test('a card suggests its noun, whatever its articles', () => {
  expect(suggestEmoji(library, 'la vache the cow')[0]?.text).toBe('🐄');
  expect(suggestEmoji(library, 'le the')).toEqual([]);
});
