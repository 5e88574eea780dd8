import { numberValue } from '@deckwright/deck';
import { expect, test } from '@jest/globals';
import { range } from '../lists';
import { deal } from '../testing/deals';
import { deckOf } from '../testing/decks';
import { english } from '../testing/wording';

test.each([
  ['1/2', ['1/2', '2/4', '0.5', '0,50', '.5', '50%', '50 %', '½', '+0.5', '５０％']],
  ['-3/2', ['-1.5', '−1,5', '-1 1/2', '−1½', '-150%']],
  ['1000/1', ['1000', '1,000', '1.000', '1 000', '1\u202F000', '1,000.00', '1.000,0']],
  ['9/8', ['1.125', '9/8']],
  ['1/8', ['0,125', '12.5%']],
  ['0/1', ['0', '-0', '0.0', '0/7']],
  [undefined, ['', '%', '-', '2²', '1/0', '2 × 6', '1/2/2020', '12:30', '5 cm', '1.2.3']],
])('%s is the value of %j', (value, spellings) => {
  expect(spellings.map(numberValue)).toEqual(spellings.map(() => value));
});

const withAnswers = (...answers: string[]) =>
  deckOf(
    [...answers, ...range(11).map((n) => `answer ${n}`)].map((answer, n) => [`q${n}`, answer]),
  );

test.each([
  { loop: {} },
  { dominoes: {} },
  { memory: {} },
  { bingo: { kind: 'WORDS', cardCount: 2 } },
  { bingo: { kind: 'WORDS', cardCount: 2, side: 'BACK' } },
  { symbolMatch: { side: 'MIXED' } },
])('%j names 1/2 beside 0.5, and then does not claim one answer', (game) => {
  const claim = /exactly one|no tile matches/;
  const alike = deal(withAnswers('1/2', '0.5'), game);
  expect(alike.warnings).toMatchObject([{ code: 'LOOK_ALIKE', cardIds: ['c1', 'c2'] }]);
  expect(alike.checks.map(english).join()).not.toMatch(claim);

  const apart = deal(withAnswers('1/3', '0.33'), game);
  expect(apart.warnings).toEqual([]);
  expect(apart.checks.map(english).join()).toMatch(claim);
});

test('a card may turn one spelling into another', () => {
  const deck = deckOf([
    ['1/2', '50%'],
    ['1/4', '25%'],
  ]);
  expect(deal(deck, { memory: {} }).warnings).toEqual([]);
});
