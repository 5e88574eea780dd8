import { expect, test } from '@jest/globals';
import { range } from '../lists';
import { deal, refusalOf, textsOf } from '../testing/deals';
import { deckOf } from '../testing/decks';
import { findClashes } from './clashes';

const picture = (id: string) => ({ picture: { id, width: 1, height: 1 } });

test.each([
  ['ou', 'où', false],
  ['Sie', 'sie', false],
  ['', ' ', false],
  [{ text: 'bank', hint: 'river' }, { text: 'bank', hint: 'money' }, false],
  [picture('a'), picture('b'), false],
  [picture('a'), picture('a'), true],
  ['été', ' e\u0301te\u0301 ', true],
  ['ice cream', 'ice \u00A0cream\u200B', true],
  ['❤', '❤️', true],
  ['chat', '\u202Achat\u202C', true],
  ['\u200B', '\u200B', false],
])('fronts %j and %j clash: %s', (one, other, clash) => {
  const { cards } = deckOf([
    [one, '1'],
    [other, '2'],
  ]);
  expect(findClashes(cards)).toEqual(clash ? [['c1', 'c2']] : []);
});

test('identical cards clash once, and a front may be another card’s back', () => {
  const { cards } = deckOf([
    ['a', 'b'],
    ['a', 'b'],
    ['b', 'a'],
  ]);
  expect(findClashes(cards)).toEqual([['c1', 'c2']]);
});

const you = deckOf([
  ['tu', 'you'],
  ['je', 'I'],
  ['vous', 'you'],
]);

test('tu/you and vous/you are refused with both rows named, and one click leaves one out', () => {
  const { code, message, details } = refusalOf(() => deal(you, { flashcards: {} }));
  expect(code).toBe('CARDS_CLASH');
  expect(message).toContain('row 1 (“tu” / “you”) and row 3 (“vous” / “you”)');
  expect(details).toMatchObject({
    cardIds: ['c1', 'c3'],
    groups: [['c1', 'c3']],
    fixes: [{ input: { clashes: 'LEAVE_OUT' } }, { input: { clashes: 'KEEP' } }],
  });
  const mended = deal(you, { flashcards: {} }, { clashes: 'LEAVE_OUT' });
  expect(textsOf(mended)).toEqual([
    ['tu', 'you'],
    ['je', 'I'],
  ]);
  expect(mended.warnings).toMatchObject([{ code: 'CARDS_LEFT_OUT', cardIds: ['c3'] }]);
});

test('flashcards may keep a clash, and then do not claim to be one-to-one', () => {
  const kept = deal(you, { flashcards: {} }, { clashes: 'KEEP' });
  expect(kept.cards).toHaveLength(3);
  expect(kept.checks.join()).not.toContain('share');
});

test.each([
  { memory: {} },
  { loop: {} },
  { dominoes: {} },
  { bingo: { kind: 'WORDS' } },
  { symbolMatch: { side: 'MIXED' } },
])('%j may not keep a clash', (game) => {
  const { code, details } = refusalOf(() => deal(you, game, { clashes: 'KEEP' }));
  expect(code).toBe('CARDS_CLASH');
  expect(details.fixes).toHaveLength(1);
});

test('a card is not left out for clashing with one that is itself left out', () => {
  const deck = deckOf([
    ['a', 'x'],
    ['b', 'x'],
    ['b', 'y'],
  ]);
  expect(textsOf(deal(deck, { flashcards: {} }, { clashes: 'LEAVE_OUT' }))).toEqual([
    ['a', 'x'],
    ['b', 'y'],
  ]);
});

test.each([' ', '\u200B', '\u200E\u00A0\u2060'])('a face of only %j counts as missing', (blank) => {
  const deck = deckOf([
    [blank, 'x'],
    ['a', 'y'],
    ['b', 'z'],
  ]);
  expect(deal(deck, { loop: {} }).warnings).toMatchObject([
    { code: 'CARDS_LEFT_OUT', cardIds: ['c1'] },
  ]);
});

test('a thousand clashes make a short message and a full list of cards', () => {
  const deck = deckOf(range(1000).map((n) => [`${n} ${'long '.repeat(50)}`, `${n % 20}`]));
  const { message, details } = refusalOf(() => deal(deck, { loop: {} }));
  expect(message.length).toBeLessThan(1100);
  expect(details.cardIds).toHaveLength(1000);
});
