import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import type { Locator } from 'playwright-core';
import { createDeck } from '../apps/api/src/testing/decks';
import { createLink } from '../apps/api/src/testing/links';
import { createSchool, share } from '../apps/api/src/testing/schools';
import { useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { animals, button, cell, press } from './testing/editor';
import { choose, heading, pick } from './testing/forms';

const app = useApp();

/** A double click whose second half comes only once the first has had its effect. */
async function slowDoubleClick(target: Locator, effect: () => Promise<unknown>) {
  const { mouse } = target.page();
  await target.click();
  await effect();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  // Longer than React Aria waits before it makes up a click that did not come.
  await target.page().waitForTimeout(300);
}

test('a double click makes one token, and leaves it on show', async () => {
  const teacher = await app.signUp('Teacher');
  const page = await app.visit(teacher, '/account/');
  await slowDoubleClick(button(page, 'New token'), () => heading(page, 'New API token').waitFor());
  await page.getByLabel('What is it for?').fill('Backups');
  const shown = heading(page, 'Your new token');
  await slowDoubleClick(button(page, 'Create token'), () => shown.waitFor());
  await page.mouse.click(5, 300);
  expect(await shown.isVisible()).toBe(true);
  await button(page, 'Done').click();

  await button(page, 'New token').click();
  await page.getByLabel('What is it for?').fill('Reports');
  await button(page, 'Create token').dblclick();
  await shown.waitFor();
  expect((await teacher.ask('{ account { apiTokens { name } } }')).apiTokens).toHaveLength(2);
});

test('pressing on while a copy opens makes one copy', async () => {
  const admin = await app.signUp('Admin');
  const school = await createSchool(admin);
  const reader = await school.admit(await app.signUp('Reader'), 'READER');
  const { id } = await createDeck(admin, animals, { collectionId: school.collectionId });
  const page = await app.visit(reader, `/deck/?id=${id}`);
  // The next screen is slow to come.
  await page.route(/_rsc=/, (route) => setTimeout(700).then(() => route.continue()));
  await button(page, 'Make my own copy').focus();
  for (; page.url().includes(id); await setTimeout(30)) await press(page, 'Enter');
  await cell(page, 'Front of new card').waitFor();
  expect(await reader.ask('{ decks(privateOnly: true) { totalCount } }')).toEqual({
    totalCount: 1,
  });
});

test('of two values for one setting the later stays, though the first is slow', async () => {
  const teacher = await app.signUp('Teacher');
  const { id } = await createDeck(teacher, animals);
  await createLink(teacher, id);
  const page = await app.visit(teacher, `/deck/?id=${id}`, { timezoneId: 'UTC' });
  await choose(page, 'Share', 'With pupils');
  const sent: Promise<void>[] = [];
  await page.route('**/graphql', (route) => {
    if (!route.request().postData()!.includes('SetLinkEnd')) return route.continue();
    const wait = setTimeout(sent.length === 0 ? 500 : 0);
    sent.push(wait.then(async () => route.fulfill({ response: await route.fetch() })));
  });
  await page.getByLabel('Last day').fill('2999-03-01');
  await page.getByLabel('Last day').fill('2999-03-15');
  await soon(async () => expect(await Promise.all(sent)).toHaveLength(2));
  const { links } = await teacher.ask(`{ deck(id: "${id}") { links { expiresAt } } }`);
  expect(links[0].expiresAt).toContain('2999-03-15');
});

test('trying again after a lost answer makes one school', async () => {
  app.tolerate(/ERR_FAILED/);
  const teacher = await app.signUp('Teacher');
  const page = await app.visit(teacher, '/schools/');
  await button(page, 'New school').click();
  await page.getByLabel('Name').fill('Hill School');
  await page.route('**/graphql', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Create school').click();
  await page.getByRole('alert').getByText('cannot be reached').waitFor();
  expect(await teacher.ask('{ schools { name } }')).toHaveLength(1);
  await button(page, 'Create school').click();
  await page.waitForURL(/school\/\?id=/);
  expect(await teacher.ask('{ schools { name } }')).toHaveLength(1);
});

test('no key on a closed box changes a role, and making an admin is asked', async () => {
  const admin = await app.signUp('Admin');
  const school = await createSchool(admin);
  const teacher = await school.admit(await app.signUp('Colleague'), 'TEACHER');
  const roleOf = async () => (await teacher.ask('{ schools { viewerRole } }'))[0].viewerRole;
  const page = await app.visit(admin, `/school/?id=${school.id}`);
  await page.getByRole('button', { name: 'Role of Colleague' }).focus();
  await press(page, 'a', 'ArrowRight', 'ArrowLeft', 'r');
  await pick(page, 'Role of Colleague', /^Admin/);
  await heading(page, 'Make Colleague an admin?').waitFor();
  expect(await roleOf()).toBe('TEACHER');
  await button(page, 'Change their role').click();
  await soon(async () => expect(await roleOf()).toBe('ADMIN'));
});

test('a borrowed collection is never chosen unasked, and says what it means', async () => {
  const [teacher, partner] = [await app.signUp('Teacher'), await app.signUp('Partner')];
  const [hill, vale] = [await createSchool(teacher), await createSchool(partner, 'Vale School')];
  await partner.ask(
    `mutation { collectionRename(id: "${vale.collectionId}", title: "Art") { id } }`,
  );
  await share(partner, vale.collectionId, hill.id, 'EDIT');
  await createDeck(teacher, animals, { title: 'Mine' });
  await createDeck(teacher, animals, { title: 'Ours', collectionId: hill.collectionId });
  const page = await app.visit(teacher, '/');
  await page.getByRole('link', { name: /^Art/ }).waitFor();

  await choose(page, 'More for Ours', 'Move');
  expect(await button(page, 'Move').isDisabled()).toBe(true);
  await button(page, 'Cancel').click();

  await choose(page, 'More for Mine', 'Share in a collection');
  await page.getByText('Everyone at Hill School will see it').waitFor();
  await pick(page, 'Share in', /Art/);
  await page.getByText('will belong to Vale School for ever').waitFor();
  await expectAccessible(page);
  await button(page, 'Give it away').click();
  await page.getByText('Moved to “Art”').waitFor();
});
