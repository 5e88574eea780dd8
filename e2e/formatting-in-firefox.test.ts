import { expect, test } from '@jest/globals';
import type { KeyInput } from 'puppeteer-core';
import { PASSWORD, signUp } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { soon } from './testing/checks';
import { useFirefox } from './testing/firefox';

const app = useFirefox();

const READ = `query ($id: ID!) { deck(id: $id) { cards { nodes { front { html } back { html } } } } }`;

test('in Firefox, keys go where they should round marks, readings and formulas', async () => {
  const { product, browser } = app;
  const author = await signUp(product.address, 'Author');
  const mountain = '<ruby>山<rt>やま</rt></ruby>';
  const cards = [
    ['a', mountain],
    ['<tex>x</tex>', '<tex>y</tex>'],
  ].map(([front, back]) => ({ front: { html: front }, back: { html: back } }));
  const { id } = await createDeck(author, [], { cards });
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on('pageerror', (fault) => faults.push(fault));
  await page.goto(`${product.address}/deck/?id=${id}`);
  await page.locator('input[type=email]').click();
  await page.keyboard.type(author.email);
  await page.locator('input[type=password]').click();
  await page.keyboard.type(`${PASSWORD}\n`);

  async function press(...chords: string[]) {
    for (const keys of chords.map((chord) => chord.split('+') as KeyInput[])) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    }
  }
  await page.locator('[aria-label="Back of card 1"]').click();
  await press(
    'b',
    'Home',
    'c',
    'Shift+Tab',
    'd',
    'Control+b',
    'e',
    'Shift+Enter',
    'f',
    'Tab',
    'Tab',
  );
  await press('Home', 'g', 'End', 'h', 'Tab', 'i', 'Tab', 'j', 'Backspace', 'k', ' ', 'l');
  await press(
    'Shift+ArrowUp',
    'Control+u',
    'Control+c',
    'Tab',
    'Control+v',
    'ArrowDown',
    'ArrowLeft',
    'Control+m',
  );
  await page.locator('math-field:focus').wait();
  await press('1', '/', '2', 'Enter');

  await soon(async () => {
    const { nodes } = (await author.ask(READ, { id })).cards;
    expect(nodes.map(({ front, back }) => [front.html, back.html])).toEqual([
      ['d<b>e<br>f</b>', `c${mountain}b`],
      ['<u>g<tex>x</tex>h</u>', 'i'],
      ['<u>k l</u>', '<u>g<tex>x</tex>h</u>'],
      ['<tex>\\frac12</tex>', '<u>k l</u>'],
    ]);
  });
  expect(faults).toEqual([]);
});
