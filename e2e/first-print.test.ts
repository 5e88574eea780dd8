import { expect, test } from '@jest/globals';
import { PASSWORD } from '../apps/api/src/testing/client';
import { readPdf } from '../packages/render/src/testing/read-pdf';
import { useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { button, paste } from './testing/editor';
import { download, frenchPairs, says, shown } from './testing/print';

const app = useApp({ SIGN_UP: 'invite' });

/** Eight cards that share their cuts, centred on A4. */
const slots = [12.5, 80.5, 148.5, 216.5].flatMap((y) =>
  [5, 105].map((x) => ({ x, y, width: 100, height: 68 })),
);

test('from a new installation to flashcards whose backs lie behind their fronts', async () => {
  const page = await app.visit(null, '/');
  await page.getByLabel('Name').fill('Author');
  await page.getByLabel('Email').fill('author@example.org');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Paste a list' }).click();
  await page.getByLabel('Title').fill('French');
  await page.getByLabel('Paste your list').focus();
  await paste(page, frenchPairs.map((pair) => pair.join('\t')).join('\n'));

  // The three clicks after the paste.
  await button(page, 'Make deck').click();
  await button(page, 'Print').click();
  await says(page, '4 sheets of A4');
  expect(await shown(page, 'Sheet 1, front')).not.toBe(await shown(page, 'Sheet 1, back'));
  const file = await download(page);

  expect(file.name).toBe('French - flashcards.pdf');
  const pages = await readPdf(file.bytes);
  expect(pages).toHaveLength(8);
  const cutOut = Array.from({ length: 4 }, (_, sheet) =>
    slots.map((slot) => [
      pages[2 * sheet]!.textIn(slot),
      // Flipping on the long edge swaps left and right.
      pages[2 * sheet + 1]!.textIn({ ...slot, x: 210 - slot.x - slot.width }),
    ]),
  ).flat();
  expect(cutOut).toEqual([...frenchPairs, ['', ''], ['', '']]);
  expect(pages[0]!.text).toContain(new URL(page.url()).searchParams.get('code'));

  await says(page, 'Ready, and checked');
  await expectAccessible(page);
});
