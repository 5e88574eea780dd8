import { expect, test } from '@jest/globals';
import { PASSWORD } from '../apps/api/src/testing/client';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { button } from './testing/editor';

const app = useApp({ SIGN_UP: 'invite' });
const email = 'author@example.org';

test('the first visitor creates the first account, and after that sign-up is closed', async () => {
  const page = await app.visit(null, '/');
  await page.getByRole('heading', { name: 'Welcome to Deckwright' }).waitFor();
  await expectAccessible(page);
  await page.getByLabel('Name').fill('Author');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Print your first cards' }).waitFor();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Account menu' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await page.goto('/sign-up/');
  await page.getByRole('heading', { name: 'Accounts are by invitation' }).waitFor();

  app.tolerate(/401.*sign-in\/email/);
  const again = await app.visit(null, '/?view=bin', { ...phone, ...dark });
  await again.getByLabel('Email').fill(email);
  await again.getByLabel('Password').fill('not the password');
  await button(again, 'Sign in').click();
  await again
    .getByRole('alert')
    .getByText(/password/)
    .waitFor();
  await expectAccessible(again);
  await again.getByLabel('Password').fill(PASSWORD);
  await button(again, 'Sign in').click();
  await again.getByRole('heading', { name: 'The bin is empty' }).waitFor();
  expect(again.url()).toBe(`${app.address}/?view=bin`);
});

test('a wrong address says so, under the content security policy', async () => {
  app.tolerate(/404.*nowhere/);
  const page = await app.visit(null, '/nowhere/');
  await page.getByRole('heading', { name: 'There is no such page' }).waitFor();
  await expectAccessible(page);
  const response = await page.request.get('/');
  // Few enough for the 4 kB that nginx allows all headers together.
  expect(response.headers()['content-security-policy']).toMatch(
    /script-src 'self'( 'sha256-[^']+'){1,30};/,
  );
});
