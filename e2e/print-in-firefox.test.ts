import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Page } from 'puppeteer-core';
import { PASSWORD } from '../apps/api/src/testing/client';
import { readPdf } from '../packages/render/src/testing/read-pdf';
import { soon } from './testing/checks';
import { useFirefox } from './testing/firefox';
import { frenchPairs } from './testing/print';

const app = useFirefox();

const choose = (page: Page, name: string) =>
  page
    .locator(`::-p-xpath((//a | //button[not(@disabled)])[normalize-space() = "${name}"])`)
    .click();

const focus = (page: Page, label: string) =>
  page
    .locator(`::-p-xpath(//*[@id = //label[. = "${label}"]/@for or @aria-label = "${label}"])`)
    .click();

async function pressWithControl(page: Page, key: 'a' | 'v') {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

test('in Firefox, a teacher signs up, pastes a list, corrects it and downloads its cards', async () => {
  const { product, browser, downloads } = app;
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on('pageerror', (fault) => faults.push(fault));
  await page.goto(product.address);
  const account = { Name: 'Author', Email: 'author@example.org', Password: PASSWORD };
  for (const [label, text] of Object.entries(account)) {
    await focus(page, label);
    await page.keyboard.type(text);
  }
  await page.keyboard.press('Enter');

  await choose(page, 'Paste a list');
  await focus(page, 'Title');
  await page.keyboard.type('French');
  await focus(page, 'Paste your list');
  const list = frenchPairs.map((pair) => pair.join('\t')).join('\n');
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), list);
  await pressWithControl(page, 'v');
  await choose(page, 'Make deck');

  await focus(page, 'Back of card 1');
  await pressWithControl(page, 'a');
  await page.keyboard.type('hound');
  await choose(page, 'Print');

  const sheet = await page.waitForSelector('[aria-busy=false] img[alt="Sheet 1, back"]');
  await sheet!.evaluate((image) => image.decode());
  await choose(page, 'Download PDF');
  const pages = await soon(
    async () => readPdf(await readFile(join(downloads, 'French - flashcards.pdf'))),
    30_000,
  );
  expect(pages).toHaveLength(8);
  expect(pages[0]!.text).toContain('le chien');
  expect(pages[1]!.text).toContain('hound');
  expect(faults).toEqual([]);
});
