import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck, readPairs, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { plainPhoto } from '../apps/api/src/testing/pictures';
import { phone, useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { animals, button, cell, expectSaved } from './testing/editor';

const app = useApp();
let teacher: Client;
beforeAll(async () => {
  teacher = await app.signUp();
});

async function openSending(page: Page, ...rows: number[]) {
  for (const row of rows) await page.getByRole('checkbox', { name: `card ${row}` }).click();
  await button(page, 'To another deck').click();
}

test('cards move to another deck once, though the first answer is lost, and Undo brings them back', async () => {
  const target = await createDeck(teacher, [], {
    title: 'English first',
    frontLanguage: 'en-GB',
    backLanguage: 'fr',
  });
  const { id } = await createDeck(teacher, animals, { frontLanguage: 'fr', backLanguage: 'en' });
  const page = await app.visit(teacher, `/deck/?id=${id}`, phone);
  let hasLost = false;
  await page.route('**/graphql', async (route) => {
    if (hasLost || !route.request().postData()?.includes('ChangeOtherDeck'))
      return route.continue();
    hasLost = true;
    await route.fetch();
    await page.keyboard.press('Escape');
    expect(await button(page, 'Cancel').isDisabled()).toBe(true);
    await route.fulfill({ body: '' });
  });
  await openSending(page, 3, 1);
  await page.getByRole('radio', { name: /English first/ }).click();
  await expectAccessible(page);
  await button(page, 'Move').click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  expect(await readPairs(teacher, id)).toEqual(animals);

  await button(page, 'Move').click();
  await expectSaved(teacher, id, [['chat', 'cat']]);
  expect(await readPairs(teacher, target.id)).toEqual([
    ['dog', 'chien'],
    ['cow', 'vache'],
  ]);
  await page.getByRole('alertdialog').getByRole('button', { name: 'Undo' }).click();
  await expectSaved(teacher, target.id, []);
  expect(await readPairs(teacher, id)).toEqual(animals);
});

test('a card is copied to a new deck with its formatting and picture', async () => {
  const picture = await teacher.upload('photo.jpg', await plainPhoto('red'));
  const cards = [{ front: { html: '<b>rouge</b>', hint: 'h', pictureId: picture.id } }];
  const { id } = await createDeck(teacher, [], { cards });
  const page = await app.visit(teacher, `/deck/?id=${id}`);
  await openSending(page, 1);
  await page.getByRole('dialog').getByRole('searchbox').fill('Colours');
  await page.getByRole('radio', { name: /New private deck/ }).click();
  await button(page, 'Copy').dblclick();
  await page.getByText('Copied 1 card to “Colours”').waitFor();
  const { nodes } = await teacher.ask(
    '{ decks(search: "rouge") { nodes { title sampleCards { front { html hint picture { id } } } } } }',
  );
  const sampleCards = [{ front: { html: '<b>rouge</b>', hint: 'h', picture: { id: picture.id } } }];
  expect(nodes).toEqual([
    { title: 'Colours', sampleCards },
    { title: 'French', sampleCards },
  ]);
});

test('a copy shows that its source has changed, and takes what the teacher chooses', async () => {
  const source = await createDeck(teacher, animals, { title: 'Pets' });
  const copy = await teacher.ask(
    `mutation { deckDuplicate(id: "${source.id}") { id cards { nodes { id } } } }`,
  );
  const edit = ({ id }, text: string) =>
    teacher.ask(UPDATE_CARD, { id, revision: 1, input: { front: { text } } });
  for (const [index, card] of source.cards.entries()) await edit(card, `le ${animals[index][0]}`);
  await edit(copy.cards.nodes[1], 'un chat');
  await edit(copy.cards.nodes[2], 'une vache');
  const before = await readPairs(teacher, copy.id);

  const page = await app.visit(teacher, '/');
  await page.getByText('The original has changed').waitFor();
  await page.getByRole('link', { name: 'Pets (copy)', exact: true }).click();
  await button(page, 'See the changes').click();
  await page.getByRole('radio', { name: /Take the original’s.*le chat/ }).click();
  await expectAccessible(page);
  await button(page, 'Take the changes').dblclick();
  await cell(page, 'Front of card 1').getByText('le chien').waitFor();
  expect((await readPairs(teacher, copy.id)).map(([front]) => front)).toEqual([
    'le chien',
    'le chat',
    'une vache',
  ]);
  await button(page, 'See the changes').waitFor({ state: 'detached' });
  await page.getByRole('alertdialog').getByRole('button', { name: 'Undo' }).click();
  await expectSaved(teacher, copy.id, before);
});
