import { expect, test } from '@jest/globals';
import { phone, useApp } from './testing/app';
import { expectAccessible } from './testing/checks';

const app = useApp();

test('Help opens the teachers’ guide, and each of its links leads somewhere', async () => {
  const page = await app.visit(await app.signUp(), '/', phone);
  await page.getByRole('link', { name: 'Help' }).click();
  await page.getByRole('heading', { level: 1, name: /teachers/i }).waitFor();
  expect(await page.title()).toBe('Help · Deckwright');
  await expectAccessible(page);

  const links = await page
    .locator('article a:not([href^=https])')
    .evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
  expect(links).not.toEqual([]);
  for (const link of new Set(links)) {
    await page.goto(link);
    const heading = new URL(link).hash.slice(1);
    await page.locator(heading ? `article [id="${heading}"]` : 'article h1').waitFor();
  }
});
