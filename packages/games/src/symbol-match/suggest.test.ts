import { expect, test } from '@jest/globals';
import { rowsOf } from '../deck/deck';
import { starter } from '../testing/decks';
import { suggest } from './suggest';

const french = starter('french');

test('a deck in two languages starts by matching meaning', () => {
  expect(suggest(rowsOf(french))).toEqual({ options: { side: 'MIXED' } });
});

test.each([
  ['one language', { ...french, frontLanguage: 'en-GB' }],
  ['no cards', { ...french, cards: [] }],
  [
    'two words of one meaning',
    { ...french, cards: french.cards.map((card) => ({ ...card, back: french.cards[0].back })) },
  ],
])('a deck with %s keeps to its fronts', (_, deck) => {
  expect(suggest(rowsOf(deck))).toEqual({ options: {} });
});
