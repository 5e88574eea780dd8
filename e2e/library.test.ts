import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck, readPairs } from '../apps/api/src/testing/decks';
import { createSchool } from '../apps/api/src/testing/schools';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { animals, button } from './testing/editor';
import { choose } from './testing/forms';

const app = useApp();
let author: Client;

beforeAll(async () => {
  author = await app.signUp('Author');
  const school = await createSchool(author);
  const colleague = await school.admit(await app.signUp('Colleague'), 'TEACHER');
  await createDeck(author, animals, { title: 'Animals', tags: ['year 7'], frontLanguage: 'fr' });
  await createDeck(colleague, [['Käse', 'cheese']], {
    title: 'Food',
    collectionId: school.collectionId,
  });
});

const expectDecks = (page: Page, ...titles: string[]) =>
  soon(async () =>
    expect((await page.getByRole('heading', { level: 3 }).allInnerTexts()).sort()).toEqual(titles),
  );

test('search, filters and collections narrow the decks, and survive reload and the back button', async () => {
  const page = await app.visit(author, '/');
  await expectDecks(page, 'Animals', 'Food');
  await page.getByRole('link', { name: /Food.*Colleague, just now/ }).waitFor();
  await expectAccessible(page);

  await page.getByRole('searchbox').pressSequentially('kase');
  await expectDecks(page, 'Food');
  await page.reload();
  await expectDecks(page, 'Food');
  await page.getByRole('searchbox').fill('zebra');
  await page.getByRole('link', { name: 'Clear the search' }).click();
  await expectDecks(page, 'Animals', 'Food');

  await page.getByRole('button', { name: 'Filter by tag' }).click();
  await page.getByRole('option', { name: 'year 7' }).click();
  await expectDecks(page, 'Animals');
  await page.getByRole('link', { name: 'Languages' }).click();
  await expectDecks(page, 'Food');
  await page.goBack();
  await expectDecks(page, 'Animals');
});

test('on a phone in the dark, the collections fold out', async () => {
  const page = await app.visit(author, '/', { ...phone, ...dark });
  await button(page, 'Collections and more').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Private' }).click();
  await expectDecks(page, 'Animals');
});

test('a deck is copied, shared, deleted and taken out of the bin', async () => {
  const page = await app.visit(author, '/');
  const copy = 'Animals (copy)';
  await choose(page, 'More for Animals', 'Make a copy');
  await expectAccessible(page);
  await button(page, 'Copy').click();
  await page.getByRole('grid', { name: 'Cards' }).waitFor();
  await choose(page, `More for ${copy}`, 'Share in a collection');
  await page.getByRole('dialog').getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('link', { name: 'Languages' }).click();
  await expectDecks(page, copy, 'Food');
  await page.getByRole('group', { name: 'Recently opened' }).getByText(copy).waitFor();

  await choose(page, `More for ${copy}`, 'Delete');
  await expectDecks(page, 'Food');
  await page.getByRole('link', { name: 'Bin', exact: true }).click();
  await button(page, `Restore ${copy}`).click();
  await page.getByRole('heading', { name: 'The bin is empty' }).waitFor();
});

test('a new account goes from a starter deck to the print screen', async () => {
  const page = await app.visit(await app.signUp('Newcomer'), '/');
  await page.getByRole('heading', { level: 3 }).getByRole('button').first().click();
  await page.waitForURL(/\/print\/\?deck=/);
});

async function shareWithColleagues(page: Page) {
  await button(page, 'Share').click();
  await page.getByRole('menuitem', { name: 'With colleagues' }).click();
}

test('Share puts a private deck in a collection, and says what is missing when there is none', async () => {
  const teacher = await app.signUp('Teacher');
  const { id } = await createDeck(teacher, animals);
  const page = await app.visit(teacher, `/deck/?id=${id}`, phone);
  await shareWithColleagues(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Go to schools' }).click();
  await page.waitForURL(/schools/);

  const colleague = await (await createSchool(teacher)).admit(await app.signUp(), 'READER');
  await page.goto(`/deck/?id=${id}`);
  await shareWithColleagues(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('link', { name: 'Languages' }).waitFor();
  expect(await readPairs(colleague, id)).toEqual(animals);
});
