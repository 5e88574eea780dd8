import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { createDeck, readPairs } from '../apps/api/src/testing/decks';
import { createSchool, INVITE } from '../apps/api/src/testing/schools';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { animals, button, press } from './testing/editor';
import { choose, copy, heading, pick, section, signIn } from './testing/forms';

const app = useApp();

const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test('a school is started by keyboard, and its collections are kept in order', async () => {
  const admin = await app.signUp('Admin');
  const page = await app.visit(admin, '/schools/');
  await heading(page, 'You are not in a school yet').waitFor();
  await expectAccessible(page);
  await button(page, 'New school').press('Enter');
  await page.getByLabel('Name').waitFor();
  await page.keyboard.type('Hill <b>School');
  await press(page, 'Enter');
  await heading(page, 'Hill <b>School').waitFor();
  await expectAccessible(page);

  for (const title of ['Frnch', 'Old']) {
    await button(page, 'New collection').click();
    await page.getByLabel('Title').fill(title);
    await press(page, 'Enter');
    await page.getByRole('link', { name: title }).waitFor();
  }
  await choose(page, 'More for Frnch', 'Rename');
  await page.getByLabel('Title').fill('French');
  await press(page, 'Enter');
  await page.getByRole('link', { name: 'French' }).waitFor();

  const [, old] = await admin.ask('{ collections { id } }');
  await createDeck(admin, animals, { collectionId: old.id });
  await choose(page, 'More for Old', 'Delete');
  await expectAccessible(page);
  await confirm(page, 'Delete collection');
  await section(page, 'Collections').getByText('1 deck').waitFor();
  expect(await admin.ask('{ collections { title } }')).toEqual([{ title: 'French' }]);

  await choose(page, 'Settings', 'Delete school');
  await confirm(page, 'Delete school');
  await page.getByRole('alert').getByText('still has decks').waitFor();
  await press(page, 'Escape');
  await choose(page, 'Settings', 'Rename school');
  await page.getByLabel('Name', { exact: true }).fill('Hill School');
  await press(page, 'Enter');
  await page.getByRole('link', { name: 'Schools' }).click();
  await page.getByRole('link', { name: 'Hill School' }).waitFor();
  await expectAccessible(page);
});

test('an admin invites, changes a role and removes, on a phone', async () => {
  const [admin, teacher] = [await app.signUp('Admin'), await app.signUp('Colleague')];
  const path = `/school/?id=${(await createSchool(admin)).id}`;
  const page = await app.visit(admin, path, { ...phone, ...dark });
  async function invite(note: string) {
    await button(page, 'Invite someone').click();
    await page.getByLabel('Who is it for?').fill(note);
    await button(page, 'Make a link').click();
    const link = await copy(page.getByRole('dialog'));
    await expectAccessible(page);
    await button(page, 'Done').click();
    return link;
  }
  const [mistake, link] = [await invite('A mistake'), await invite('New colleague')];
  await button(page, 'Stop the link: A mistake').click();
  await confirm(page, 'Stop the link');
  await page.getByText('That link no longer works.').waitFor();

  const theirs = await app.visit(teacher, mistake);
  await heading(theirs, 'This link no longer works').waitFor();
  await expectAccessible(theirs);
  await theirs.goto(link);
  await theirs.getByText('You are invited as a teacher.').waitFor();
  await expectAccessible(theirs);
  await button(theirs, 'Join').click();
  await theirs.getByText('You have joined Hill School.').waitFor();

  await page.reload();
  await pick(page, 'Role of Colleague', 'Reader');
  await page.getByText('Colleague is now a reader.').waitFor();
  await expectAccessible(page);
  await theirs.goto(path);
  await theirs.getByText('You are a reader here.').waitFor();
  expect(await theirs.getByRole('main').getByRole('button').allInnerTexts()).toEqual([
    'Settings',
    'Copy',
  ]);

  await pick(page, 'Role of Admin', 'Teacher');
  await confirm(page, 'Change my role');
  await page.getByRole('alert').getByText('needs an admin').waitFor();
  await confirm(page, 'Cancel');
  await button(page, 'Remove Colleague').click();
  await confirm(page, 'Remove');
  await section(page, 'People').getByText(teacher.email).waitFor({ state: 'detached' });
  await theirs.reload();
  await heading(theirs, 'You are not in this school').waitFor();
});

test('someone with an account signs in on the way to joining, and later leaves', async () => {
  const [admin, teacher] = [await app.signUp('Admin'), await app.signUp('Colleague')];
  const { id } = await createSchool(admin);
  const { token } = await admin.ask(INVITE, { schoolId: id, role: 'TEACHER' });
  const page = await app.visit(null, `/join/?token=${token}`);
  await page.getByRole('link', { name: 'Sign in' }).click();
  await signIn(page, teacher.email);
  await button(page, 'Join').click();
  await page.getByText('You have joined').waitFor();

  await page.goto(`/school/?id=${id}`);
  await choose(page, 'Settings', 'Leave school');
  await confirm(page, 'Leave');
  await heading(page, 'You are not in a school yet').waitFor();
});

test("a collection is shared by the other school's code, and taken back", async () => {
  const [admin, partner] = [await app.signUp('Admin'), await app.signUp('Partner')];
  const [hill, vale] = [await createSchool(admin), await createSchool(partner, 'Vale School')];
  const deck = await createDeck(admin, animals, { collectionId: hill.collectionId });
  const theirs = await app.visit(partner, `/school/?id=${vale.id}`);
  const code = await copy(section(theirs, 'From other schools'));

  const page = await app.visit(admin, `/school/?id=${hill.id}`, phone);
  await button(page, 'Share Languages').click();
  await page.getByLabel('The other school’s code').fill('a typo');
  await press(page, 'Enter');
  await page.getByRole('alert').getByText('No school has that code').waitFor();
  await page.getByLabel('The other school’s code').fill(` ${code} `);
  await press(page, 'Enter');
  await pick(page, 'Access for Vale School', 'Can edit');
  await button(page, 'Take back from Vale School').waitFor();
  await expectAccessible(page);

  await soon(async () => {
    await theirs.reload();
    await theirs.getByText('shared by Hill School to edit').waitFor({ timeout: 3000 });
  });
  await expectAccessible(theirs);
  expect(await readPairs(partner, deck.id)).toEqual(animals);
  await button(page, 'Take back from Vale School').click();
  await heading(page, 'Take it back from Vale School?').waitFor();
  expect(await readPairs(partner, deck.id)).toEqual(animals);
  await confirm(page, 'Take back');
  await soon(() => expect(readPairs(partner, deck.id)).rejects.toThrow('NOT_FOUND'));
});
