import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { createSchool, share } from '../apps/api/src/testing/schools';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { animals, button } from './testing/editor';
import { pick } from './testing/forms';

const app = useApp();
const ids: Record<string, string> = {};
let head: Client;

beforeAll(async () => {
  const lender = await app.signUp('Lender');
  head = await app.signUp('Head');
  const school = await createSchool(head);
  const lent = await createSchool(lender, 'Vale School');
  await share(lender, lent.collectionId, school.id, 'VIEW');
  await createDeck(lender, [['Käse', 'cheese']], {
    title: 'Lent',
    collectionId: lent.collectionId,
  });
  for (const [title, units] of [
    ['Year 7 / Spring', [10]],
    ['Year 7 / Autumn', [1, 2, 3]],
  ] as const) {
    const { id: collectionId } = await head.ask(
      `mutation { collectionCreate(schoolId: "${school.id}", title: "${title}") { id } }`,
    );
    for (const title of units.map((unit) => `Unit ${unit}`))
      ids[title] = (await createDeck(head, animals, { title, collectionId, tags: ['old'] })).id;
  }
});

const expectOrder = (page: Page, ...titles: string[]) =>
  soon(async () =>
    expect(await page.getByRole('heading', { level: 3 }).allInnerTexts()).toEqual(titles),
  );
const tick = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const count = async (filter: string) =>
  (await head.ask(`{ decks(${filter}) { totalCount } }`)).totalCount;
const undo = (page: Page, message: string) =>
  page.getByRole('alertdialog', { name: message }).getByRole('button', { name: 'Undo' }).click();

test('order and list are remembered, a search shows its card, and a group opens', async () => {
  const page = await app.visit(head, '/');
  await expectOrder(page, 'Unit 3', 'Unit 2', 'Unit 1', 'Unit 10', 'Lent');
  await pick(page, /Order/, 'Title, A to Z');
  await page.getByText('List', { exact: true }).click();
  await page.reload();
  await expectOrder(page, 'Lent', 'Unit 1', 'Unit 2', 'Unit 3', 'Unit 10');
  expect(await page.getByRole('radio', { name: 'List' }).isChecked()).toBe(true);

  await page.getByRole('searchbox').fill('kase');
  await page.getByRole('group', { name: 'Card that matches' }).getByText('cheese').waitFor();
  await page.getByRole('link', { name: /^Year 7/ }).click();
  await expectOrder(page, 'Unit 1', 'Unit 2', 'Unit 3', 'Unit 10');
  await page.getByRole('link', { name: /^Spring/ }).click();
  await expectOrder(page, 'Unit 10');
  await expectAccessible(page);
});

test('Shift ticks a run of decks, which are played in the order shown, exported and moved', async () => {
  const page = await app.visit(head, '/');
  await tick(page, 'Select Unit 1').click();
  await tick(page, 'Select Unit 3').click({ modifiers: ['Shift'] });
  const path = `/print/?decks=${ids['Unit 3']},${ids['Unit 2']},${ids['Unit 1']}`;
  const hrefOf = (name: string) => page.getByRole('link', { name }).getAttribute('href');
  expect([await hrefOf('Play as one'), await hrefOf('Print each')]).toEqual([path, `${path}&each`]);

  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect((await download).suggestedFilename()).toBe('Unit 3 and 2 more.zip');

  await button(page, 'Move').click();
  await pick(page, /Move to/, /My private decks/);
  await page.getByRole('dialog').getByRole('button', { name: 'Move', exact: true }).click();
  await soon(async () => expect(await count('privateOnly: true')).toBe(3));
  await undo(page, 'Moved 3 decks');
  await soon(async () => expect(await count('privateOnly: true')).toBe(0));
});

test('on a phone, all that may be are tagged and binned, with Undo', async () => {
  const page = await app.visit(head, '/', { ...phone, ...dark });
  await tick(page, 'Select all decks').click();
  await page.getByText('You can only read 1 selected deck').waitFor();
  await expectAccessible(page);
  await button(page, 'Tags').click();
  await page.getByLabel('Add a tag').fill('new');
  await tick(page, 'old').click();
  await button(page, 'Save tags').click();
  const tagged = async () => [await count('tag: "old"'), await count('tag: "new"')];
  await soon(async () => expect(await tagged()).toEqual([0, 4]));
  await undo(page, 'Changed the tags of 4 decks');
  await soon(async () => expect(await tagged()).toEqual([4, 0]));

  await button(page, 'Dismiss').click();
  await tick(page, 'Select all decks').click();
  await button(page, 'Delete').dblclick();
  await expectOrder(page, 'Lent');
  await undo(page, '4 decks are in the bin');
  await soon(async () => expect(await count('binned: true')).toBe(0));
});

test('selecting all takes in the pages that are not shown yet', async () => {
  const teacher = await app.signUp();
  for (let made = 0; made < 50; made++) await createDeck(teacher);
  const page = await app.visit(teacher, '/');
  await button(page, 'Show more decks').waitFor();
  await tick(page, 'Select all decks').click();
  await page.getByText('50 decks selected').waitFor();
});
