import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { useApp } from './testing/app';
import { expectAccessible } from './testing/checks';
import { button } from './testing/editor';
import { downloadPages, frenchPairs, says, tile, type, unfold } from './testing/print';

const app = useApp();
let teacher: Client;
beforeAll(async () => void (teacher = await app.signUp()));

async function open(pairs: string[][], query = '') {
  const { id } = await createDeck(teacher, pairs);
  return app.visit(teacher, `/print/?deck=${id}${query}`);
}

test('memory starts at 12 pairs, offers the rest, and remembers another number', async () => {
  const page = await open(frenchPairs, '&game=memory');
  await says(page, /^24 cards, /);
  await page.getByText('Print the rest as further sets').click();
  await says(page, /^60 cards, /);
  await page.getByText('Print the rest as further sets').click();
  await type(page, 'Pairs', '8');
  await says(page, /^16 cards, /);
  await page.goto(page.url().replace(/&code.*/, ''));
  await says(page, /^16 cards, /);
  await button(page, 'Reset these options').click();
  await says(page, /^24 cards, /);
});

test('a link of the first release still shows its own sheets', async () => {
  const options = encodeURIComponent('{"feed":{"paper":"A4","duplex":"LONG_EDGE"}}');
  const page = await open(frenchPairs, `&game=flashcards&code=old#${options}`);
  await says(page, '30 cards, 70 × 95 mm');
  await page.reload();
  await says(page, '8 sheets of A4');
  await tile(page, 'Memory').click();
  await says(page, /^24 cards, /);
});

test('a deck with no backs prints on one side', async () => {
  const page = await open([
    ['s', ''],
    ['a', ''],
    ['t', ''],
  ]);
  await says(page, 'These cards have only one side');
  await says(page, 'Print at 100%, on one side.');
  expect(await downloadPages(page)).toHaveLength(1);
});

test('hints that give the answer away are left out where they would, until asked for', async () => {
  const deck = await createDeck(teacher, frenchPairs.slice(1, 4));
  await teacher.ask(
    `mutation ($id: ID!) { cardAdd(deckId: $id, input: {
      front: { html: "<ruby>chien<rt>shyan</rt></ruby>" }
      back: { text: "dog", hint: "Un chien aboie" }
    }) { id } }`,
    deck,
  );
  const page = await app.visit(teacher, `/print/?deck=${deck.id}`);
  const printed = async () => (await downloadPages(page)).map(({ text }) => text).join();
  expect(await printed()).toContain('aboie');

  await tile(page, 'Dominoes').click();
  await says(page, 'are left out, because some give the answer away');
  await unfold(page, 'Hints and readings');
  await page.getByText('Print the readings').click();
  await expectAccessible(page);
  expect(await printed()).not.toMatch(/aboie|shyan/);
  await button(page, 'Print the hints').click();
  await page.reload();
  await says(page, 'All hints · No readings');
  expect(await printed()).toContain('aboie');
});
