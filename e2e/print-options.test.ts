import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck, numberedPairs, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { createSchool } from '../apps/api/src/testing/schools';
import { black } from '../packages/render/src/testing/read-pdf';
import { useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { button } from './testing/editor';
import { pick } from './testing/forms';
import { download, downloadPages, frenchPairs, says, shown, type, unfold } from './testing/print';

const app = useApp();
let teacher: Client;
beforeAll(async () => void (teacher = await app.signUp()));

async function open(pairs: string[][], query = '', options = {}) {
  const deck = await createDeck(teacher, pairs);
  return { deck, page: await app.visit(teacher, `/print/?deck=${deck.id}${query}`, options) };
}

test('choices and the code survive a reload, and a typed code deals its game again', async () => {
  const { page } = await open(frenchPairs, '', { locale: 'en-US', timezoneId: 'America/Chicago' });
  await says(page, '4 sheets of Letter');
  await pick(page, 'Card size', 'Standard');
  await says(page, '5 sheets instead of 8');
  await page.getByText('Shuffle the cards').click();
  await page.getByText('Save paper').click();
  await says(page, '8 sheets of Letter');
  const first = await shown(page, 'Sheet 1, front');
  const code = new URL(page.url()).searchParams.get('code')!;

  await page.reload();
  expect(await shown(page, 'Sheet 1, front')).toBe(first);
  await button(page, 'Shuffle again').click();
  await soon(async () => expect(await shown(page, 'Sheet 1, front')).not.toBe(first));

  for (const title of ['Paper and printer', 'Look', 'Sets and cards', 'Cutting', 'Code']) {
    await unfold(page, title);
  }
  await page.getByRole('textbox', { name: 'Code' }).fill(code);
  await soon(async () => expect(await shown(page, 'Sheet 1, front')).toBe(first));
  await expectAccessible(page);
});

/** Where the ink of one image of the preview lies on the screen, with the others hidden. */
async function middleOfInk(page: Page, name: string) {
  const style = `img:not([alt="${name}"]) { visibility: hidden } img { opacity: 1 !important }`;
  const picture = await page.locator('[data-lit]').screenshot({ style });
  const ink = sharp(await sharp(picture).threshold(100).png().toBuffer());
  const { info } = await ink.trim({ background: '#fff' }).toBuffer({ resolveWithObject: true });
  return [info.width / 2 - info.trimOffsetLeft!, info.height / 2 - info.trimOffsetTop!];
}

test.each(['flip on long edge', 'flip on short edge', 'by hand'])(
  'held to the light, a back is behind its front: %s',
  async (mode) => {
    // The last of three sheets has one card, in a corner. Its square is larger than the label.
    const { page } = await open([...numberedPairs(16), ['⬛', '⬛']]);
    await pick(page, 'Printing the backs', mode);
    await button(page, 'Previous sheet').click();
    await button(page, 'Hold to the light').click();
    await shown(page, 'Sheet 3, front');
    const front = await middleOfInk(page, 'Sheet 3, front');
    const back = await middleOfInk(page, 'Sheet 3, back, seen through the paper');
    expect(Math.hypot(front[0]! - back[0]!, front[1]! - back[1]!)).toBeLessThan(5);
  },
);

test('a saved printer moves the backs, and is remembered for other decks', async () => {
  const { page } = await open([['chat', 'cat']]);
  const inkOf = async () =>
    Promise.all(
      (await downloadPages(page)).map(async (side) => (await side.pixels(10)).find(black)!),
    );
  const before = await inkOf();

  await unfold(page, 'Paper and printer');
  await button(page, 'Line up a printer').click();
  const [testSheet] = await downloadPages(
    page,
    page.getByRole('button', { name: 'Download test sheet' }),
  );
  expect(testSheet!.text).toContain('calibration');
  await type(page, 'X (right)', '1,5');
  await type(page, 'Y (down)', '−2');
  await page.getByLabel('Printer’s name').fill('Staff room');
  await expectAccessible(page);
  await button(page, 'Save printer').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  const other = await createDeck(teacher, [['chat', 'cat']]);
  await page.goto(`/print/?deck=${other.id}`);
  await says(page, 'A4, Staff room');
  const [front, back] = await inkOf();
  expect(front).toEqual(before[0]);
  expect(back!.x - before[1]!.x).toBeCloseTo(1.5, 0);
  expect(back!.y - before[1]!.y).toBeCloseTo(-2, 0);

  await unfold(page, 'Paper and printer');
  await button(page, 'Adjust').click();
  await button(page, 'Forget this printer').click();
  await button(page, 'Forget it').click();
  await page.getByText('A4, Staff room').waitFor({ state: 'detached' });
});

test('a printer saved for the school is there for a reader, who cannot change it', async () => {
  const admin = await app.signUp('Admin');
  const reader = await (await createSchool(admin)).admit(await app.signUp('Reader'), 'READER');
  const page = await app.visit(admin, '/print/');
  await unfold(page, 'Paper and printer');
  await button(page, 'Line up a printer').click();
  await type(page, 'X (right)', '1.5');
  await page.getByLabel('Printer’s name').fill('Staff room');
  await button(page, 'Hill School For').waitFor();
  await button(page, 'Save printer').click();
  await says(page, 'A4, Staff room');

  const theirs = await app.visit(reader, '/print/');
  await unfold(theirs, 'Paper and printer');
  await pick(theirs, 'Any printer', 'Staff room');
  await says(theirs, 'A4, Staff room');
  await says(theirs, /1\.5 mm/);
  expect(await button(theirs, 'Adjust').count()).toBe(0);

  await button(page, 'Adjust').click();
  await button(page, 'Forget for the whole school').click();
  await says(page, 'Everyone in the school loses');
  await button(page, 'Cancel').click();
  expect(await reader.ask('{ printers { name } }')).toEqual([{ name: 'Staff room' }]);
});

test('chosen cards print alone, as a PDF or as pictures', async () => {
  const { page } = await open(frenchPairs);
  await unfold(page, 'Sets and cards');
  await button(page, 'Choose which cards to use').click();
  await page.getByRole('option', { name: 'cow' }).click();
  await page.getByRole('searchbox').fill('eleve');
  await page.getByRole('option', { name: 'pupil' }).click();
  await expectAccessible(page);
  await button(page, 'Use 2 cards').click();

  const [front] = await downloadPages(page);
  const printed = frenchPairs.filter(([french]) => front!.text.includes(french!));
  expect(printed.map(([, english]) => english)).toEqual(['cow', 'pupil']);
  await button(page, 'Other files').click();
  const pictures = await download(page, page.getByRole('menuitem', { name: 'PNG' }));
  expect(pictures.name).toBe('French - flashcards.zip');

  await button(page, 'Use the whole deck').click();
  await says(page, '4 sheets of A4');
});

test('the sheets follow an edit, and an earlier print does not', async () => {
  const { page, deck } = await open([['chat', 'cat']]);
  const before = await shown(page, 'Sheet 1, back');
  const original = await download(page);
  const input = { back: { text: 'tomcat' } };
  await teacher.ask(UPDATE_CARD, { id: deck.cards[0].id, revision: 1, input });
  await soon(async () => expect(await shown(page, 'Sheet 1, back')).not.toBe(before));
  expect((await downloadPages(page))[1]!.text).toContain('tomcat');

  await button(page, 'Earlier prints').click();
  const oldest = page
    .getByRole('article')
    .nth(1)
    .getByRole('button', { name: 'Download as it was' });
  expect((await download(page, oldest)).bytes.equals(original.bytes)).toBe(true);
  await expectAccessible(page);
});

test('a PDF never holds a card that the sheets have not shown', async () => {
  const { page, deck } = await open([['chat', 'cat']]);
  const before = await shown(page, 'Sheet 1, back');
  // The edit arrives between the click and the server.
  let edit: Promise<unknown> | undefined;
  await page.route('/graphql', async (route) => {
    if (route.request().postData()!.includes('PrintCreate')) {
      const input = { back: { text: 'tomcat' } };
      await (edit ??= teacher.ask(UPDATE_CARD, { id: deck.cards[0].id, revision: 1, input }));
    }
    await route.continue();
  });
  await button(page, 'Download PDF').click();
  await says(page, 'The deck has just changed, so nothing was printed');
  await soon(async () => expect(await shown(page, 'Sheet 1, back')).not.toBe(before));
  expect((await downloadPages(page))[1]!.text).toContain('tomcat');
});

test('typing that is not saved yet is sent before the sheets show, or else is owned up to', async () => {
  app.tolerate(/ERR_FAILED/);
  const deck = await createDeck(teacher, [['chat', 'cat']]);
  const page = await app.visit(teacher, `/deck/?id=${deck.id}`);
  let canSave = false;
  await page.route('/graphql', (route) =>
    !canSave && route.request().postData()!.includes('cardsChange')
      ? route.abort()
      : route.continue(),
  );
  await page.getByRole('textbox', { name: 'Back of card 1', exact: true }).fill('tomcat');
  await page.goto(`/print/?deck=${deck.id}`);
  await says(page, 'could not be sent yet');
  const before = await shown(page, 'Sheet 1, back');

  canSave = true;
  await page.getByText('could not be sent yet').waitFor({ state: 'detached' });
  await soon(async () => expect(await shown(page, 'Sheet 1, back')).not.toBe(before));
  expect((await downloadPages(page))[1]!.text).toContain('tomcat');
});

test('a printer keeps its flip edge and its offset in any browser, and through a second tab', async () => {
  const owner = await app.signUp('Owner');
  const { id } = await createDeck(owner, frenchPairs);
  const page = await app.visit(owner, `/print/?deck=${id}`, { locale: 'it-IT' });
  const secondTab = await page.context().newPage();
  await secondTab.goto('/print/');
  await says(secondTab, 'sheets of A4');

  await unfold(page, 'Paper and printer');
  await button(page, 'Line up a printer').click();
  await pick(page, 'How this printer does backs', 'short edge');
  await page.getByLabel('Printer’s name').fill('Library');
  await type(page, 'X (right)', '15,5,');
  await button(page, 'Save printer').click();
  await says(page, 'Type a number from -20 to 20');
  await type(page, 'X (right)', '1.5');
  await button(page, 'Save printer').click();
  await says(page, 'A4, Library');
  await type(secondTab, 'Pupils', '12');
  await page.goto(`/print/?deck=${id}`);
  await says(page, 'A4, Library');

  const elsewhere = await app.visit(owner, `/print/?deck=${id}`);
  await unfold(elsewhere, 'Paper and printer');
  await pick(elsewhere, 'Any printer', 'Library');
  await says(elsewhere, 'flipped on the short edge');
  await says(elsewhere, 'Backs move 1.5 mm right');
  await pick(elsewhere, 'Printing the backs', 'long edge');
  await says(elsewhere, 'its offset is not used');
});

test('a long print shows its progress, and can be cancelled', async () => {
  const { page } = await open(numberedPairs(500));
  await button(page, 'Other files').click();
  await page.getByRole('menuitem', { name: 'PNG' }).click();
  await page.getByRole('progressbar', { name: 'Making the file' }).waitFor();
  await button(page, 'Cancel').click();
  await says(page, 'Cancelled. Nothing was printed.');
  await button(page, 'Earlier prints').click();
  await button(page, 'Make it again').click();
  await page.getByRole('article').getByRole('button', { name: 'Cancel' }).click();
  await soon(async () => expect(await button(page, 'Make it again').count()).toBe(2));
});
