import { expect, test } from '@jest/globals';
import type { BrowserContextOptions } from 'playwright-core';
import { startArasaac } from '../apps/api/src/features/finding-pictures/testing/arasaac-stand-in';
import { createDeck, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { button } from './testing/editor';

const arasaac = await startArasaac();
const app = useApp({ ARASAAC: 'on', ...arasaac.addresses });

const PAIRS = [
  ['le chien', 'dog'],
  ['le chat', 'cat'],
  ['le pull', 'jumper'],
  ['lundi', 'Monday'],
  ["l'eau", 'water'],
];

async function findPictures(options?: BrowserContextOptions) {
  const author = await app.signUp('Author');
  const { id, cards } = await createDeck(author, PAIRS, {
    frontLanguage: 'fr',
    backLanguage: 'en',
  });
  const page = await app.visit(author, `/deck/?id=${id}`, options);
  await button(page, 'Find pictures').click();
  /** The description of the picture on each back. */
  const expectPictures = (descriptions: (string | null)[]) =>
    soon(async () => {
      const read =
        'query ($id: ID!) { deck(id: $id) { cards { nodes { back { picture { id } pictureNotes { description } } } } } }';
      const { nodes } = (await author.ask(read, { id })).cards;
      expect(nodes.map(({ back }) => back.picture && back.pictureNotes.description)).toEqual(
        descriptions,
      );
    }, 30_000);
  return { author, id, cards, page, expectPictures };
}

test('proposals are accepted, changed and skipped, and one Undo takes them back', async () => {
  const { id, page, expectPictures } = await findPictures();
  await page.getByText('Found a picture for 4 of 5 cards').waitFor();
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: /le chat/ }).uncheck();
  await button(page, 'Choose a picture for lundi').click();
  await page.getByRole('searchbox', { name: 'Search with other words' }).fill('calendrier');
  await page.getByRole('option', { name: /^calendar/ }).waitFor();
  await expectAccessible(page);
  await page.getByRole('option', { name: /^calendar/ }).click();
  await button(page, 'Add 4 pictures').click();
  await expectPictures(['dog', null, 'jumper', 'calendar', 'droplet']);

  await button(page, 'Undo').first().click();
  await expectPictures([null, null, null, null, null]);
  await button(page, 'Redo').click();
  await button(page, 'Picture on the back of card 1: dog').click();
  await page.getByRole('textbox', { name: 'Description' }).fill('A brown dog');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expectPictures(['A brown dog', null, 'jumper', 'calendar', 'droplet']);

  await page.goto(`/try/?deck=${id}`);
  await page.getByText(/Pictures: Twemoji.*Sergio Palao/).waitFor();
  await page.getByRole('button', { name: /English/ }).click();
  await page.getByAltText('A brown dog').first().waitFor();
});

test('on a phone, ARASAAC’s failures and a colleague’s edit spoil no other picture', async () => {
  const failing = (path: RegExp) => ({ path, answer: (response) => response.writeHead(500).end() });
  arasaac.fault = failing(/search/);
  const { author, cards, page, expectPictures } = await findPictures({ ...phone, ...dark });
  await page.getByText('ARASAAC did not answer well').waitFor();
  await expectAccessible(page);

  arasaac.fault = failing(/2500/);
  await button(page, 'Try again').click();
  await author.ask(UPDATE_CARD, {
    id: cards[0].id,
    revision: 1,
    input: { back: { text: 'hound' } },
  });
  await page.getByText('hound').waitFor({ state: 'attached' });
  await button(page, 'Add 4 pictures').click();
  await page.getByText('1 picture was not added').waitFor();
  await expectPictures([null, 'cat', null, null, 'droplet']);

  arasaac.fault = null;
  await button(page, 'Add 1 picture').click();
  await expectPictures([null, 'cat', 'jumper', null, 'droplet']);
});

test('notes saved after a colleague changed the credit become a choice', async () => {
  const { author, id, page, expectPictures } = await findPictures();
  await button(page, 'Add 4 pictures').click();
  await expectPictures(['dog', 'cat', 'jumper', null, 'droplet']);
  await button(page, 'Picture on the back of card 1: dog').click();
  await page.getByRole('textbox', { name: 'Description' }).fill('A brown dog');
  const read =
    'query ($id: ID!) { deck(id: $id) { cards { nodes { id revision back { picture { id } } } } } }';
  const [card] = (await author.ask(read, { id })).cards.nodes;
  const pictureNotes = { description: 'A puppy', credit: 'Class 4' };
  const input = { back: { text: 'dog', pictureId: card.back.picture.id, pictureNotes } };
  await author.ask(UPDATE_CARD, { id: card.id, revision: card.revision, input });
  await page.locator('[alt$="card 1: A puppy"]').waitFor({ state: 'attached' });
  await page.keyboard.press('Enter');
  await page.getByRole('group', { name: 'Their version' }).waitFor();
  await expectPictures(['A puppy', 'cat', 'jumper', null, 'droplet']);
});
