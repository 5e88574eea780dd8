import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { button } from './testing/editor';
import { downloadPages, frenchPairs, says, shown, tile, type } from './testing/print';

const app = useApp();
let teacher: Client;
const ids: string[] = [];
beforeAll(async () => {
  teacher = await app.signUp();
  const units = [frenchPairs.slice(0, 10), frenchPairs.slice(8, 28), frenchPairs.slice(29)];
  for (const [index, pairs] of units.entries()) {
    ids.push((await createDeck(teacher, pairs, { title: `Unit ${index + 1}` })).id);
  }
});

test('decks print as one or as a pack, and one that cannot is left out with a click', async () => {
  const page = await app.visit(teacher, `/print/?decks=${ids}`);
  await says(page, '29 double-sided cards');
  await page.getByText('Print each', { exact: true }).click();
  await says(page, /^31 cards, /);
  await shown(page, 'Sheet 1, front');
  await expectAccessible(page);
  const pages = await downloadPages(page);
  expect(pages.map(({ text }) => /Unit (\d)/.exec(text)?.[1]).join('')).toBe('111122222233');

  await tile(page, 'Memory').click();
  await says(page, /^“Unit 3”: /);
  await button(page, 'Leave out “Unit 3”').click();
  await says(page, /^44 cards, /);
  await page.goBack();
  await says(page, /^“Unit 3”: /);

  await button(page, 'Earlier prints').click();
  await says(page, /One for each of 3 decks/);
});

test('choices are saved by name, used with another deck, replaced and deleted', async () => {
  const page = await app.visit(teacher, `/print/?deck=${ids[0]}&game=memory`);
  const confirm = (title: string, action: string) =>
    page
      .getByRole('dialog', { name: title })
      .getByRole('button', { name: action, exact: true })
      .click();
  async function use() {
    await button(page, 'Saved choices').click();
    await button(page, 'Use “Quick game”').click();
  }
  await type(page, 'Pairs', '5');
  await button(page, 'Saved choices').click();
  await button(page, 'Save the current choices').click();
  await page.getByLabel('Name').fill('Quick game');
  await confirm('Save the current choices', 'Save');
  await button(page, 'Use “Quick game”').waitFor();
  await expectAccessible(page);

  await page.goto(new URL(`/print/?deck=${ids[1]}`, page.url()).href);
  await use();
  await says(page, /^10 cards, /);

  await type(page, 'Pairs', '7');
  await button(page, 'Saved choices').click();
  await button(page, 'Replace “Quick game”').click();
  await confirm('Replace “Quick game”?', 'Replace');
  await page.getByRole('dialog', { name: 'Replace “Quick game”?' }).waitFor({ state: 'detached' });
  await page.goto(new URL(`/print/?decks=${ids}`, page.url()).href);
  await use();
  await says(page, /^14 cards, /);

  await button(page, 'Saved choices').click();
  await button(page, 'Delete “Quick game”').click();
  await confirm('Delete “Quick game”?', 'Delete');
  await says(page, 'No choices are saved yet.');
});
