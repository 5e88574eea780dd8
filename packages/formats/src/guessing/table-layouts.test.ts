import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readList } from '../read-list';
import { LISTS } from '../testing/layouts';
import { readRows, sidesOf } from '../testing/lists';
import { cardsOf, laidOutAs, tableLayouts } from '../testing/table-layouts';

const { french, chinese } = LISTS;
const rowsOf = (list: string[][]) => list.map((sides) => sides.join('|'));

async function expectCards(rows: string[], cards: string[][]) {
  const reading = await readRows(rows);
  expect([sidesOf(reading), reading.rival?.choices]).toEqual([cards, undefined]);
}

test('a table gives the same cards, unasked, however it is laid out', async () => {
  await fc.assert(
    fc.asyncProperty(tableLayouts, async (layout) => {
      const reading = await readList(laidOutAs(layout));
      expect([sidesOf(reading), reading.rival?.choices]).toEqual([cardsOf(layout), undefined]);
    }),
    { numRuns: 150, seed: 1 },
  );
}, 60_000);

test('a later table may have other empty columns', () =>
  expectCards(
    chinese.flatMap(([front, back], at) => [
      ...(at === 8 ? [''] : []),
      at < 8 ? `${at + 1}|${front}|${back}` : `${at + 1}||${front}|||${back}`,
    ]),
    chinese,
  ));

test('a later part that only lacks its numbers keeps its columns', () =>
  expectCards(
    rowsOf(french).flatMap((row, at) =>
      at < 9 ? `${at + 1}|${row}` : at === 9 ? ['', `|${row}`] : `|${row}`,
    ),
    french,
  ));

test('further meanings in rows with no front join their word', () =>
  expectCards(
    rowsOf(chinese).flatMap((row, at) => (at % 4 === 0 ? [row, `|第${at}个意思`] : row)),
    chinese.map(([front, back], at) => [front, at % 4 === 0 ? `${back}\n第${at}个意思` : back]),
  ));

test('one row that has lost its front joins no other', () => {
  const cards = french.with(5, ['', 'the snack']);
  return expectCards(rowsOf(cards), cards);
});

test('cards that are typed in one cell leave the remarks beside them out', () =>
  expectCards(
    french.map(
      ([front, back], at) =>
        `${front}: ${back}|${at % 3 ? `Picture ${at} elephants who carry it up the stairs at night` : ''}`,
    ),
    french,
  ));

test('examples and their translations beyond an empty column are no second block', () =>
  expectCards(
    chinese.map(
      ([front, back]) => `${front}|${back}||We talked about ${front}.|我们谈到了${back}。`,
    ),
    chinese,
  ));

test.each([
  ['two acronyms', [['ONU', 'UNO'], ...french]],
  ['an acronym', [['ASAP', '尽快'], ...chinese]],
  ['capitals', [['Décroissant', 'Decreasing'], ['Noël', 'Christmas'], ...french]],
])('a first card with %s is no header', (_, cards) => expectCards(rowsOf(cards), cards));

test.each([['第一课'], ['Lektion eins'], ['leçon 1']])('`Lesson 1` beside %s is a card', (back) => {
  const cards = chinese.toSpliced(5, 0, ['Lesson 1', back]);
  return expectCards(rowsOf(cards), cards);
});
