import { wordsOfHtml } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import { dealtCards } from '../dealt-cards';
import { deal, refusalOf } from '../testing/deals';
import { deckOf } from '../testing/decks';

const hinted = deckOf([
  [
    { text: 'tu', hint: 'a friend' },
    { text: 'you', hint: 'informal' },
  ],
  [{ hint: 'vous' }, { text: 'you', hint: 'polite' }],
]);

test.each([
  ['BOTH', ['a friend', 'informal']],
  ['FRONT', ['a friend', '']],
  ['BACK', ['', 'informal']],
  ['NONE', ['', '']],
] as const)('hints: %s, though a face that is only a hint stays', (hints, printed) => {
  const [first, second] = dealtCards(deal(hinted, { flashcards: {} }, { hints }));
  expect(first!.map((face) => face!.hint)).toEqual(printed);
  expect(second![0]!.hint).toBe('vous');
});

test('a hint that does not print tells nothing apart', () => {
  expect(deal(hinted, { dominoes: {} }, { hints: 'BACK' }).warnings).toEqual([]);
  const refusal = refusalOf(() => deal(hinted, { dominoes: {} }, { hints: 'FRONT' }));
  expect(refusal.code).toBe('CARDS_CLASH');
  expect(refusal.details.fixes![0]!.input).toEqual({ hints: 'BOTH' });
});

test('nor does a reading', () => {
  const deck = deckOf([
    [wordsOfHtml('<ruby>日<rt>ひ</rt></ruby>'), 'sun'],
    [wordsOfHtml('<ruby>日<rt>にち</rt></ruby>'), 'day'],
  ]);
  expect(deal(deck, { dominoes: {} }).warnings).toEqual([]);
  const bare = { readings: false };
  expect(refusalOf(() => deal(deck, { dominoes: {} }, bare)).code).toBe('CARDS_CLASH');
  expect(JSON.stringify(deal(deck, { flashcards: {} }, bare).faces)).not.toContain('ひ');
});
