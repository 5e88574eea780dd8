import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { PASSWORD } from '../apps/api/src/testing/client';
import { phone, useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { button } from './testing/editor';
import { heading } from './testing/forms';

const app = useApp({ SIGN_UP: 'invite' });

/** What a reverse proxy adds. It tells the server that the visitor is not at the machine itself. */
const remote = { extraHTTPHeaders: { Via: '1.1 proxy' } };

async function signUp(page: Page) {
  await page.getByLabel('Name').fill('Author');
  await page.getByLabel('Email').fill('author@example.org');
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Create account').click();
}

test('from another machine, the first account takes the printed link, which works once', async () => {
  const page = await app.visit(null, '/', { ...phone, ...remote });
  await heading(page, 'Open the set-up link').waitFor();
  await expectAccessible(page);

  const [link] = /http\S+setup=\S+/.exec(app.output())!;
  app.tolerate(/403.*sign-up\/email/);
  await page.goto(link.slice(0, -1));
  await signUp(page);
  expect(await page.getByRole('main').getByRole('alert').innerText()).toContain('link');

  await page.goto(link);
  await signUp(page);
  await heading(page, 'Print your first cards').waitFor();

  const latecomer = await app.visit(null, link, remote);
  await heading(latecomer, 'Accounts are by invitation').waitFor();
});
