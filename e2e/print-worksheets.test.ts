import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { button } from './testing/editor';
import { downloadPages, frenchPairs, says, shown, tile, type } from './testing/print';

const app = useApp();
let teacher: Client;
beforeAll(async () => void (teacher = await app.signUp()));

async function open(pairs: string[][], query = '') {
  const deck = await createDeck(teacher, pairs);
  return app.visit(teacher, `/print/?deck=${deck.id}${query}`);
}

test.each([
  { name: 'Word list', onSheet: 'Fold on the dotted line' },
  { name: 'Test', onSheet: 'Write each answer', onKey: 'window' },
  { name: 'Word search', onSheet: 'Find the words', onKey: 'Answer key' },
  { name: 'Crossword', onSheet: 'Across', onKey: 'Answer key' },
])('$name starts as one good page', async ({ name, onSheet, onKey }) => {
  const page = await open(frenchPairs);
  await tile(page, name).click();
  await says(page, /^1 sheet of A4/);
  await shown(page, 'Sheet 1');
  await expectAccessible(page);

  const pages = await downloadPages(page);
  expect(pages).toHaveLength(1);
  expect(pages[0]!.text).toContain(onSheet);
  expect(pages[0]!.text).toContain(new URL(page.url()).searchParams.get('code'));
  if (!onKey) return;
  const [key] = await downloadPages(
    page,
    page.getByRole('button', { name: 'Download Answer key' }),
  );
  expect(key!.text).toContain(onKey);
});

test('a test prints a sheet for each version', async () => {
  const page = await open(frenchPairs, '&game=test');
  await page.getByText('Choose', { exact: true }).click();
  await type(page, 'Questions', '10');
  await type(page, 'Versions', '3');
  await says(page, /^3 sheets of A4/);
  await shown(page, 'Sheet 1');
  const pages = await downloadPages(page);
  expect(pages.map(({ text }) => /Version\s*(\w)/.exec(text)?.[1])).toEqual(['A', 'B', 'C']);
});

test('sums cannot go in a grid, and their answers can', async () => {
  const sums = [
    ['6 + 6', 'twelve'],
    ['3 + 4', 'seven'],
    ['2 + 1', 'three'],
  ];
  const page = await open(sums, '&game=crossword');
  await shown(page, 'Sheet 1');
  await page.getByText('Fronts', { exact: true }).click();
  await says(page, /a sign such as \+ or \/ cannot go in the grid: row 1/);
  await button(page, 'Put the other side in the grid').click();
  await says(page, /All 3 words join in one grid|^1 sheet of A4/);
  expect((await downloadPages(page))[0]!.text).toContain('6 + 6');
});

test('the crossword’s tile says what prints, also once the side is changed', async () => {
  const list =
    '儿子 son,桌子 table,椅子 chair,学生 student,学校 school,医生 doctor,电脑 computer,朋友 friend,茶 tea,水 water';
  const page = await open(
    list.split(',').map((card) => card.split(' ')),
    '&game=crossword',
  );
  await says(page, '10 words with clues');
  await page.getByText('Fronts', { exact: true }).click();
  await says(page, /^3 words.*Fronts in the grid$/);
  await button(page, 'Put the other side in the grid').click();
  await says(page, /^10 words.*Backs in the grid$/);
});
