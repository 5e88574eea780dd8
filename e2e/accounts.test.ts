import { beforeAll, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SET_RIGHTS, trySignIn, VIEWER_ID } from '../apps/api/src/testing/accounts';
import { Client, PASSWORD, signUp } from '../apps/api/src/testing/client';
import { startOidcProvider } from '../apps/api/src/testing/oidc-provider';
import { createSchool, INVITE } from '../apps/api/src/testing/schools';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { button, press } from './testing/editor';
import { choose, copy, heading, pick, section } from './testing/forms';

const provider = await startOidcProvider();
const app = useApp({ ...provider.settings, SIGN_UP: 'invite' });

let operator: Client;
let schoolId: string;
beforeAll(async () => {
  operator = await app.signUp('Operator');
  schoolId = (await createSchool(operator)).id;
});

const invite = async () => (await operator.ask(INVITE, { schoolId, role: 'TEACHER' })).token;
const newcomer = async (name: string) =>
  signUp(app.address, name, { 'x-invitation': await invite() });

test('an invitation makes an account while sign-up is closed', async () => {
  const page = await app.visit(null, `/join/?token=${await invite()}`, { ...phone, ...dark });
  await heading(page, 'Join Hill School').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Name').fill('Invited');
  await page.getByLabel('Email').fill('Invited@example.org');
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Enter');
  await page.getByText('You have joined Hill School.').waitFor();
  await button(page, 'Account menu: Invited').waitFor();
});

test('a provider turns a stranger away, and lets them in with an invitation', async () => {
  app.tolerate(new RegExp(`Outside request to ${provider.settings.OIDC_ISSUER}`));
  provider.claims = { sub: 'guest', name: 'Guest', email: 'guest@example.org' };
  const page = await app.visit(null, '/sign-in/');
  await button(page, 'Continue with School ID').click();
  await page.getByRole('alert').getByText('did not sign you in').waitFor();

  await page.goto(`/join/?token=${await invite()}`);
  await button(page, 'Continue with School ID').click();
  await button(page, 'Join').click();
  await button(page, 'Account menu: Guest').waitFor();

  const other = await app.visit(await newcomer('Linker'), '/account/');
  await button(other, 'Link School ID').click();
  await other.getByRole('alert').getByText('not linked').waitFor();
  provider.claims = { sub: 'linker', email: 'linker@example.org' };
  await button(other, 'Link School ID').click();
  await button(other, 'Unlink School ID').click();
  await button(other, 'Unlink').click();
  await button(other, 'Link School ID').waitFor();
});

test('a teacher looks after their account, and deletes it', async () => {
  const teacher = await newcomer('Teacher');
  const page = await app.visit(teacher, '/account/', { ...phone, ...dark });
  await button(page, 'Change name').click();
  await page.getByLabel('Name', { exact: true }).fill('Head of French');
  await press(page, 'Enter');
  await button(page, 'Account menu: Head of French').waitFor();

  await button(page, 'New token').click();
  await page.getByLabel('What is it for?').fill('Backups');
  await press(page, 'Enter');
  const script = new Client(app.address, await copy(page.getByRole('dialog')));
  await button(page, 'Done').click();
  await section(page, 'API tokens').getByText('Read-only').waitFor();
  await expectAccessible(page);
  expect(await script.ask(VIEWER_ID)).toEqual({ id: teacher.id });
  await button(page, 'Delete token Backups').click();
  await button(page, 'Delete token').click();
  await button(page, 'Sign out A program').click();
  await soon(async () => expect(await teacher.ask(VIEWER_ID)).toBeNull());
  expect(await script.ask(VIEWER_ID)).toBeNull();

  await button(page, 'Change password').click();
  await page.getByLabel('Current password').fill('not the password');
  await page.getByLabel('New password').fill('a new password');
  await press(page, 'Enter');
  await page.getByRole('alert').getByText('not your current password').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Current password').fill(PASSWORD);
  await press(page, 'Enter');
  await page.getByText('Your password is saved').waitFor();

  await button(page, 'Delete account').click();
  await page.getByLabel('Current password').fill('a new password');
  await button(page, 'Delete for ever').click();
  await heading(page, 'Sign in').waitFor();
  expect((await trySignIn(teacher, 'a new password')).status).toBe(401);
});

test('an operator hands over a password link, and names a founder', async () => {
  const teacher = await newcomer('Forgetful');
  const theirs = await app.visit(null, '/sign-in/', phone);
  await theirs.getByRole('link', { name: 'Forgot your password?' }).click();
  await theirs.getByText('Ask whoever runs Deckwright').waitFor();

  const page = await app.visit(operator, '/');
  await choose(page, 'Account menu', 'This installation');
  await page.getByRole('searchbox', { name: 'Search by name' }).fill('forget');
  await button(page, `Manage ${operator.email}`).waitFor({ state: 'detached' });
  await choose(page, `Manage ${teacher.email}`, 'Change rights');
  await page.getByRole('switch', { name: 'May start schools' }).press('Space');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await page.getByText('· may start schools').waitFor();
  await expectAccessible(page);
  await choose(page, `Manage ${teacher.email}`, 'Make a password link');
  const link = await copy(page.getByRole('dialog'));

  await theirs.goto(link);
  await theirs.getByLabel('New password').fill('a new password');
  await expectAccessible(theirs);
  await press(theirs, 'Enter');
  await choose(theirs, 'Account menu', 'Schools');
  await button(theirs, 'New school').waitFor();
  await theirs.goto('/installation/');
  await heading(theirs, 'This page is for operators').waitFor();
  await theirs.goto(link);
  await heading(theirs, 'This link no longer works').waitFor();
});

test('someone who joins with the address of their account is asked to sign in', async () => {
  app.tolerate(/422.*sign-up/);
  const teacher = await newcomer('Returning');
  const page = await app.visit(null, `/join/?token=${await invite()}`);
  await page.getByLabel('Name').fill('Returning');
  await page.getByLabel('Email').fill(teacher.email);
  await page.getByLabel('Password').fill('a password made up just now');
  await press(page, 'Enter');
  await page.getByText('already has an account').waitFor();
  await expectAccessible(page);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Enter');
  await page.getByText('You have joined Hill School.').waitFor();
});

test('an address is corrected by its owner, and by an operator, who withdraws a link', async () => {
  const teacher = await newcomer('Mistyped');
  const theirs = await app.visit(teacher, '/account/', phone);
  await button(theirs, 'Change email').click();
  await theirs.getByLabel('New email').fill('still-wrong@example.org');
  await theirs.getByLabel('Current password').fill(PASSWORD);
  await soon(() => expectAccessible(theirs));
  await press(theirs, 'Enter');
  await section(theirs, 'You').getByText('still-wrong@example.org').waitFor();

  const page = await app.visit(operator, '/installation/');
  await choose(page, 'Manage still-wrong@example.org', 'Change email');
  await page.getByLabel('New email').fill('right@example.org');
  await press(page, 'Enter');
  await choose(page, 'Manage right@example.org', 'Make a password link');
  const link = await copy(page.getByRole('dialog'));
  await button(page, 'Done').click();
  await page.getByText('1 unused password link').waitFor();
  await choose(page, 'Manage right@example.org', 'Stop password links');
  await button(page, 'Stop the links').click();
  await page.getByText('1 unused password link').waitFor({ state: 'detached' });
  await theirs.goto(link);
  await heading(theirs, 'This link no longer works').waitFor();
});

test("an operator deletes a school's only admin, and names the next", async () => {
  const founder = await newcomer('Founder');
  await operator.ask(SET_RIGHTS, { id: founder.id, input: { mayFoundSchools: true } });
  const vale = await createSchool(founder, 'Vale School');
  const heir = await vale.admit(await newcomer('Deputy'), 'TEACHER');
  await createSchool(founder, 'Trial School');
  const page = await app.visit(operator, '/installation/');
  await choose(page, `Manage ${founder.email}`, 'Delete account');
  await page.getByText('Trial School has no other people').waitFor();
  await pick(page, 'New admin of Vale School', /Deputy/);
  await expectAccessible(page);
  await button(page, 'Delete for ever').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await heir.ask('{ schools { viewerRole } }')).toEqual([{ viewerRole: 'ADMIN' }]);
});

test('a page on another port cannot use the cookie', async () => {
  app.tolerate(/Outside request|40[03]|CORS|ERR_FAILED|ERR_BLOCKED_BY_RESPONSE/);
  const elsewhere = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end('<title>Elsewhere</title>'),
  ).unref();
  await once(elsewhere.listen(0, '127.0.0.1'), 'listening');
  const teacher = await newcomer('Target');
  const page = await app.visit(teacher, '/sign-in/');

  const tryEverything = () =>
    page.evaluate(async (address) => {
      const query = 'mutation { accountRename(name: "Changed") { name } }';
      const post = (path: string, body: string, init: RequestInit) =>
        fetch(address + path, { method: 'POST', credentials: 'include', body, ...init }).then(
          (response) => response.text(),
          () => '',
        );
      const json = { headers: { 'content-type': 'application/json' } };
      const read = await post('/graphql', JSON.stringify({ query }), json);
      await post('/graphql', JSON.stringify({ query }), { mode: 'no-cors' });
      await post('/files?name=list.csv', 'un,one', { mode: 'no-cors' });
      await post('/api/auth/sign-out', '{}', { mode: 'no-cors' });
      return read;
    }, app.address);

  const visited = once(elsewhere, 'request');
  await page.goto(`http://127.0.0.1:${(elsewhere.address() as AddressInfo).port}/`);
  // To the browser it is the same site, so SameSite is no help.
  expect((await visited)[0].headers.cookie).toContain('session_token');
  expect(await tryEverything()).toBe('');
  expect(await teacher.ask('{ viewer { name } }')).toEqual({ name: 'Target' });

  // Still signed in, and the same script works from the product's own pages.
  await page.goto('/sign-in/');
  expect(await tryEverything()).toContain('Changed');
});
