import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { createDeck } from '../apps/api/src/testing/decks';
import { createLink } from '../apps/api/src/testing/links';
import { readCatalogues } from '../scripts/messages/files';
import { useApp } from './testing/app';
import { button } from './testing/editor';
import { choose, heading, pick } from './testing/forms';
import { downloadPages, frenchPairs, says, tile, unfold } from './testing/print';

const app = useApp();

const [fr, de, es] = ['fr', 'de', 'es'].map((language) => readCatalogues(language));

const SET = 'mutation ($language: String) { accountSetLanguage(language: $language) { id } }';

/** Notes every script that a page loads, and every title that it has, however briefly. */
async function watch(page: Page) {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  const titles = new Set<string>();
  await page.exposeFunction('onTitle', (title: string) => void (title && titles.add(title)));
  await page.addInitScript(`new MutationObserver(() => onTitle(document.title))
    .observe(document, { subtree: true, childList: true, characterData: true })`);
  return { titles, loaded: async () => (await Promise.all(scripts)).join() };
}

test('a French browser gets French at once, from app and server, and loads no other language', async () => {
  app.tolerate(/status of 401/);
  const { email } = await app.signUp();
  const page = await app.visit(null, 'about:blank', { locale: 'fr-CA' });
  const { titles, loaded } = await watch(page);
  await page.goto('/sign-in/');
  await page.getByLabel(fr.browser['signIn.email']).fill(email);
  await page.getByLabel(fr.browser['signIn.password']).fill('not the password');
  await page.keyboard.press('Enter');
  await says(page, fr.server['signIn.wrongEmailOrPassword']);

  expect(await page.getAttribute('html', 'lang')).toBe('fr');
  expect([...titles]).toEqual([expect.stringContaining(fr.browser['app.signIn'])]);
  const scripts = await loaded();
  expect(scripts.split('"account.aboutTokens"')).toHaveLength(2);
  expect(scripts.includes('"request.signIn"')).toBe(false);
});

test('pupils load only their own texts', async () => {
  const teacher = await app.signUp();
  const { url } = await createLink(teacher, (await createDeck(teacher, frenchPairs)).id);
  const page = await app.visit(null, 'about:blank', { locale: 'es-MX' });
  const { loaded } = await watch(page);
  await page.goto(url);
  await says(page, es.browser['practice.keptHere']);
  expect((await loaded()).includes('"account.aboutTokens"')).toBe(false);
});

test('a choice in Account holds on another device, costs an open tab nothing, and ends with the sign-in', async () => {
  const teacher = await app.signUp('Ann');
  const page = await app.visit(teacher, '/account/');
  const openTab = await page.context().newPage();
  await openTab.goto('/account/');
  await button(openTab, 'Change name').click();
  await openTab.getByRole('textbox', { name: 'Name' }).fill('Half a na');

  await pick(page, /For your screens/, 'Deutsch');
  await heading(page, de.browser['account.account']).waitFor();
  await openTab.evaluate(() => dispatchEvent(new Event('visibilitychange')));
  const elsewhere = await app.visit(teacher, '/account/', { locale: 'es' });
  await says(elsewhere, de.browser['account.aboutTranslations']);
  expect(await openTab.getByRole('textbox', { name: 'Name' }).inputValue()).toBe('Half a na');

  await choose(page, 'Ann', de.browser['shell.signOut']);
  await heading(page, 'Sign in').waitFor();
});

test('English shows where a translation cannot be loaded', async () => {
  app.tolerate(/ERR_FAILED/);
  const teacher = await app.signUp();
  await teacher.ask(SET, { language: 'de' });
  const page = await app.visit(teacher, 'about:blank', { locale: 'de' });
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    const isTranslation = (await response.text()).includes('"account.aboutTokens"');
    await (isTranslation ? route.abort() : route.fulfill({ response }));
  });
  await page.goto('/account/');
  await button(page, 'Change name').waitFor();
  expect(await page.getAttribute('html', 'lang')).toBe('en-GB');
});

test('a French deck prints its games in French, unless another language is chosen', async () => {
  const teacher = await app.signUp();
  const { id } = await createDeck(teacher, frenchPairs, {
    frontLanguage: 'fr',
    backLanguage: 'en',
  });
  const page = await app.visit(teacher, `/print/?deck=${id}`);
  const printed = async () => JSON.stringify(await downloadPages(page));
  expect(await printed()).toContain('Print at 100%');

  await tile(page, 'Loop cards').click();
  expect(await printed()).toContain('J’ai…');
  expect(await page.getByLabel('Answer phrase').inputValue()).toBe('J’ai…');
  await tile(page, 'Crossword').click();
  expect(await printed()).toContain('Horizontalement');

  await unfold(page, 'Look');
  await pick(page, /Language of the instructions/, 'German');
  expect(await printed()).toContain('Waagerecht');
});
