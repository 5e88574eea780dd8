import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { createDeck } from '../apps/api/src/testing/decks';
import { useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { animals, button, cell, expectSaved, press, statusIs } from './testing/editor';

const app = useApp();

async function edit() {
  const author = await app.signUp('Author');
  const { id } = await createDeck(author, animals, { frontLanguage: 'fr' });
  const page = await app.visit(author, `/deck/?id=${id}`);
  /** The width of the picture on each front. */
  const expectWidths = (widths: unknown[]) =>
    soon(async () => {
      const read =
        'query ($id: ID!) { deck(id: $id) { cards { nodes { front { picture { width } } } } } }';
      const { cards } = await author.ask(read, { id });
      expect(cards.nodes.map(({ front }) => front.picture?.width ?? null)).toEqual(widths);
    });
  return { author, id, page, expectWidths };
}

function picturesOf(page: Page, widths: number[]) {
  return page.evaluateHandle(async (wanted) => {
    const transfer = new DataTransfer();
    for (const width of wanted) {
      const canvas = new OffscreenCanvas(width, 400);
      canvas.getContext('2d')!.fillRect(20, 20, 100, 100);
      transfer.items.add(
        new File([await canvas.convertToBlob()], `${width}.png`, { type: 'image/png' }),
      );
    }
    return transfer;
  }, widths);
}

test('pictures are dropped on a run of cards, pasted, and removed', async () => {
  const { page, expectWidths } = await edit();
  await cell(page, 'Front of card 3').dispatchEvent('drop', {
    dataTransfer: await picturesOf(page, [403, 404]),
  });
  await expectWidths([null, null, 403, 404]);

  await cell(page, 'Front of card 1').click();
  await (
    await picturesOf(page, [401])
  ).evaluate(async ({ files }) =>
    navigator.clipboard.write([new ClipboardItem({ 'image/png': files[0]! })]),
  );
  await press(page, 'ControlOrMeta+v');
  await expectWidths([401, null, 403, 404]);
  await expectAccessible(page);

  await button(page, 'Picture on the front of card 3').click();
  await button(page, 'Remove the picture').click();
  await expectWidths([401, null, null, 404]);
});

test('pictures dropped while offline outlive their tab, unless they are undone', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const { page, expectWidths } = await edit();
  const drop = async (name: string, width: number) =>
    cell(page, name).dispatchEvent('drop', { dataTransfer: await picturesOf(page, [width]) });
  await statusIs(page, 'Saved');
  await page.context().setOffline(true);
  await drop('Front of card 1', 401);
  await press(page, 'ControlOrMeta+z');

  await drop('Front of card 2', 402);
  await drop('Front of new card', 404);
  await drop('Front of new card', 405);
  await statusIs(page, 'Not saved yet');
  await expectAccessible(page);
  const context = page.context();
  await page.close();
  await context.setOffline(false);
  await (await context.newPage()).goto('/');
  await expectWidths([null, 402, null, 404, 405]);
});

test('a photo is taken with the webcam', async () => {
  const { page, expectWidths } = await edit();
  await cell(page, 'Front of card 2').click();
  await button(page, 'Picture').click();
  await button(page, 'Take a photo').click();
  await button(page, 'Take the photo').click();
  await expectWidths([null, expect.any(Number), null]);
});

test('emoji are suggested for the card, and found in the deck’s language', async () => {
  const { author, id, page } = await edit();
  await cell(page, 'Back of card 3').click();
  await press(page, 'ControlOrMeta+e');
  await page.getByRole('option', { name: 'cow', exact: true }).waitFor();
  await expectAccessible(page);
  await page.keyboard.type('fromage\n');
  await expectSaved(author, id, animals.with(2, ['vache', 'cow 🧀']));
});
