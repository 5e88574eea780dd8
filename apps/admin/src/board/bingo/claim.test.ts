import { expect, test } from '@jest/globals';
import { judge, readCardNumber } from './claim';

const LATE = 99;
/** `x` was called first, `o` is called late, and `.` is blank or free. */
const card = (rows: string) =>
  [...rows.replaceAll(' ', '')].map((cell) => ({ x: 1, o: LATE, '.': 0 })[cell]!);

test.each([
  ['ooo xxx ooo', [[3, 4, 5]]],
  ['oox oox oox', [[2, 5, 8]]],
  ['xoo oxo oox', [[0, 4, 8]]],
  ['oox oxo xoo', [[2, 4, 6]]],
  ['oxx xoo ooo', []],
])('on a card of words, %s has the lines %j', (rows, lines) => {
  expect(judge({ kind: 'WORDS', columns: 3 }, card(rows), 1).lines).toEqual(lines);
});

test('the free centre of 75-ball counts, and the nearest line is named', () => {
  const cells = card('xoooo oxooo oo.oo oooxo ooooo');
  expect(judge({ kind: 'BALL_75', columns: 5 }, cells, 1)).toMatchObject({
    lines: [],
    nearest: [24],
  });
  expect(judge({ kind: 'BALL_75', columns: 5 }, cells, LATE).missing).toEqual([]);
});

test('90-ball has only rows for lines', () => {
  const rules = { kind: 'BALL_90', columns: 9 };
  expect(judge(rules, card('x.o.o.o.o xo.o.o.o. x.x.x.x.o'), 1)).toMatchObject({
    lines: [],
    nearest: [26],
  });
  expect(judge(rules, card('x.x.x.x.x oo.o.o.o. x.x.x.x.x'), 1).lines).toHaveLength(2);
});

test.each([
  [' 7 ', 7],
  ['Card 7.', 7],
  ['７', 7],
  ['1,200', 1200],
  ['0', null],
  ['-7', null],
  ['7 8', null],
  ['2001', null],
  ['', null],
])('%j names the card %j', (typed, number) => {
  expect(readCardNumber(typed, 2000)).toBe(number);
});
