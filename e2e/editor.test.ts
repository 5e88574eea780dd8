import { expect, test } from '@jest/globals';
import { createDeck, numberedPairs, readPairs } from '../apps/api/src/testing/decks';
import { dark, phone } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import {
  animals,
  button,
  cell,
  expectSaved,
  focusedName,
  paste,
  press,
  statusIs,
  textIn,
  type,
} from './testing/editor';
import { choose } from './testing/forms';
import { useEditor } from './testing/use-editor';

const { app, author, edit } = useEditor();

test('a deck is typed from the keyboard alone, and saves by itself', async () => {
  const { id, page } = await edit([]);
  await expectAccessible(page);
  await type(page, 'le chien\tdog\nle chat\tcat\t');
  expect(await focusedName(page)).toBe('Front of new card');
  await press(page, 'ArrowUp', 'ArrowRight');
  await page.keyboard.type('tom');
  await press(page, 'ArrowUp', 'F2', 'Shift+Enter');
  await page.keyboard.type('hound');
  await expectSaved(author(), id, [
    ['le chien', 'dog\nhound'],
    ['le chat', 'tom'],
  ]);
  await statusIs(page, 'Saved');

  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+y');
  await expectSaved(author(), id, [
    ['le chien', 'dog'],
    ['le chat', 'tom'],
  ]);
  await press(page, 'Escape', 'Tab');
  expect(await page.getByRole('grid').locator(':focus').count()).toBe(0);
});

test('a block from a spreadsheet pastes at any cell, and undoes in one step', async () => {
  const { id, page } = await edit(animals);
  await cell(page, 'Front of card 3').click();
  await paste(page, 'Oui, merci\tYes, thanks\r\n"<i>deux\nlignes"\tR&B\r\n');
  await expectSaved(author(), id, [
    ...animals.slice(0, 2),
    ['Oui, merci', 'Yes, thanks'],
    ['<i>deux\nlignes', 'R&B'],
  ]);
  await button(page, 'Undo').click();
  await expectSaved(author(), id, animals);
});

test('a pasted list of pairs offers to be split, and a card is inserted from the menu', async () => {
  const { id, page } = await edit([]);
  await paste(page, 'chien - dog\nvache - cow');
  await button(page, 'Split into front and back').click();
  await button(page, 'Arrange').click();
  await page.getByRole('menuitem', { name: 'Insert a card below' }).click();
  await soon(async () => expect(await focusedName(page)).toBe('Front of card 2'));
  await type(page, 'chat\tcat');
  await expectSaved(author(), id, animals);
});

test('rows are selected, copied, swapped, moved, dragged, sorted and deleted', async () => {
  const { id, page } = await edit(animals);
  const expectFronts = (fronts: string) =>
    soon(async () =>
      expect((await readPairs(author(), id)).map(([front]) => front).join(' ')).toBe(fronts),
    );

  await cell(page, 'Front of card 1').click();
  await press(page, 'Escape', 'Shift+ArrowDown', 'ControlOrMeta+c');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('chien\tdog\nchat\tcat');
  await expectAccessible(page);
  await button(page, 'Swap sides').click();
  await button(page, 'Move down').click();
  await expectFronts('vache dog cat');

  await cell(page, 'Front of card 3').click();
  await press(page, 'Alt+ArrowUp', 'Alt+ArrowUp');
  await expectFronts('cat vache dog');
  expect(await focusedName(page)).toBe('Front of card 1');

  await page.locator('[data-grip]').first().dragTo(cell(page, 'Front of new card'));
  await expectFronts('vache dog cat');

  await button(page, 'Arrange').click();
  await page.getByRole('menuitem', { name: 'Sort by front, A to Z' }).click();
  await expectFronts('cat dog vache');

  await page.getByRole('checkbox', { name: 'Select card 2' }).click();
  await page.getByRole('checkbox', { name: 'Select card 3' }).click({ modifiers: ['Shift'] });
  await press(page, 'Delete');
  await expectFronts('cat');
  await press(page, 'ControlOrMeta+z');
  await expectFronts('cat dog vache');
});

test('title, tags, languages and hints are saved, on a phone in the dark', async () => {
  const { id, page } = await edit([['عندي 12 قلمًا', 'I have 12 pens']], {}, { ...phone, ...dark });
  await cell(page, 'Title').fill('Arabic, week 2');
  await cell(page, 'Add a tag').fill('year 7, school');
  await page.getByLabel('Language of the fronts').focus();
  await page.getByLabel('Language of the fronts').selectOption('ar');
  await page.getByText('Hints', { exact: true }).click();
  await cell(page, 'Back hint of card 1').fill('plural');
  const read =
    'query ($id: ID!) { deck(id: $id) { title tags frontLanguage cards { nodes { back { hint } } } } }';
  await soon(async () =>
    expect(await author().ask(read, { id })).toEqual({
      title: 'Arabic, week 2',
      tags: ['year 7', 'school'],
      frontLanguage: 'ar',
      cards: { nodes: [{ back: { hint: 'plural' } }] },
    }),
  );
  expect(
    await cell(page, 'Front of card 1').evaluate((field) => getComputedStyle(field).direction),
  ).toBe('rtl');
  await expectAccessible(page);
});

test('clashes and text that will not fit show on their rows, and go when mended', async () => {
  const { page } = await edit([
    ['tu', 'you'],
    ['vous', 'we'],
    ['long', 'short'],
  ]);
  const notesOf = (name: string) => cell(page, name).getAttribute('aria-describedby');
  await cell(page, 'Back of card 2').fill('you');
  await button(page, '2 to check').waitFor();
  expect(await notesOf('Back of card 1')).not.toBeNull();
  expect(await notesOf('Back of card 3')).toBeNull();
  await expectAccessible(page);

  await cell(page, 'Back of card 2').fill('you all');
  await cell(page, 'Back of card 3').fill('word\n'.repeat(60));
  await button(page, '1 to check').click();
  expect(await focusedName(page)).toBe('Front of card 3');
});

test('a clash leads to the hint of the side that is shared', async () => {
  const { page } = await edit([
    ['tu', 'you'],
    ['vous', 'you'],
    ['avocat', 'lawyer'],
    ['avocat', 'avocado'],
  ]);
  await button(page, 'Add a hint').nth(3).click();
  expect(await focusedName(page)).toBe('Front hint of card 4');
  await page.keyboard.type('fruit');
  await button(page, 'Add a hint').nth(2).click();
  expect(await focusedName(page)).toBe('Front hint of card 3');
  await page.keyboard.type('job');
  await button(page, '2 to check').waitFor();
  await button(page, 'Add a hint').first().click();
  expect(await focusedName(page)).toBe('Back hint of card 1');
});

test('the headings of a card sort are no clash, but a word under two of them is', async () => {
  const nouns = ['Hund der', 'Tisch der', 'Katze die', 'Tür die', 'Haus das', 'See der', 'See die'];
  const { page } = await edit(nouns.map((noun) => noun.split(' ')));
  await page.getByText('That is right for a card sort').waitFor();
  await button(page, '2 to check').click();
  expect(await focusedName(page)).toBe('Front of card 6');
  await cell(page, 'Front of card 7').fill('Insel');
  await page.getByRole('button', { name: /to check/ }).waitFor({ state: 'detached' });
});

test('a browser with no room left still opens a deck', async () => {
  const { id } = await createDeck(author(), animals);
  const page = await app.visit(author(), '/account/');
  await button(page, 'New token').waitFor();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // The next piece is smaller.
      }
    }
  });
  await page.goto(`/deck/?id=${id}`);
  await cell(page, 'Back of card 1').fill('hound');
  await expectSaved(author(), id, animals.with(0, ['chien', 'hound']));
});

test('on a phone, the toolbar has room for all that it says when offline', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const { page } = await edit([...animals, ...animals], {}, phone);
  const attention = button(page, '6 to check');
  await page.context().setOffline(true);
  await cell(page, 'Back of card 1').fill('hound');
  await statusIs(page, 'Not saved yet');
  const undo = (await button(page, 'Undo').boundingBox())!;
  const status = (await page.getByRole('status', { name: 'Saving' }).boundingBox())!;
  expect((await attention.boundingBox())!.x).toBeGreaterThan(undo.x + undo.width);
  expect(status.x + status.width).toBeLessThanOrEqual(phone.viewport.width);
});

test('5,000 cards are all in reach, though few are rendered', async () => {
  const { id, page } = await edit(numberedPairs(5000));
  await page.getByRole('searchbox').fill('MOT 4321');
  await cell(page, 'Back of card 4321').click();
  await press(page, 'ControlOrMeta+End', 'ArrowUp');
  await page.keyboard.type('last');
  await soon(async () =>
    expect((await readPairs(author(), id)).at(-1)).toEqual(['mot 5000', 'last']),
  );
  const { y } = (await cell(page, 'Back of card 5000').boundingBox())!;
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(page.viewportSize()!.height);
  expect(await page.getByRole('row').count()).toBeLessThan(50);
});

test('a link to a card opens the deck at its row', async () => {
  const { id, cards } = await createDeck(author(), numberedPairs(300));
  const page = await app.visit(author(), `/deck/?id=${id}&card=${cards[199].id}`);
  await cell(page, 'Front of card 199').waitFor();
  expect(await focusedName(page)).toBe('Front of card 200');
});

test('the history shows who changed what, and takes it back', async () => {
  const { id, page } = await edit(animals);
  await cell(page, 'Back of card 1').fill('hound');
  await choose(page, 'More for', 'History');
  const latest = page.getByRole('dialog').getByRole('listitem').first();
  expect(await latest.innerText()).toMatch(/Author[^]*dog[^]*hound/);
  await expectAccessible(page);
  await button(page, 'Take back').click();
  await expectSaved(author(), id, animals);
  await soon(async () => expect(await textIn(page, 'Back of card 1')).toBe('dog'));
});

test('the history shows a run of typing as one entry, whose steps can still be restored', async () => {
  const { id, page } = await edit(animals, {}, { ...phone, ...dark });
  for (const word of ['hou', 'hound']) {
    await cell(page, 'Back of card 1').fill(word);
    await expectSaved(author(), id, animals.with(0, ['chien', word]));
  }
  await choose(page, 'More for', 'History');
  const entries = page.getByRole('dialog').getByRole('listitem');
  expect(await entries.first().innerText()).toMatch(/chien\s+dog\s+hound\s+Take back\s+In 2 steps/);
  expect(await entries.count()).toBe(2);
  await button(page, 'In 2 steps').click();
  await expectAccessible(page);
  await button(page, 'Go back to here').first().click();
  await expectSaved(author(), id, animals.with(0, ['chien', 'hou']));
});

test('taking back a removal brings the card back, and keeps later edits', async () => {
  const { id, page } = await edit(animals);
  await cell(page, 'Front of card 2').click();
  await press(page, 'Escape', 'Delete');
  await expectSaved(author(), id, animals.toSpliced(1, 1));
  await cell(page, 'Back of card 1').fill('hound');
  await choose(page, 'More for', 'History');
  const removal = page.getByRole('listitem').filter({ hasText: 'Removed 1 card' });
  await removal.getByRole('button', { name: 'Take back' }).dblclick();
  await expectSaved(author(), id, animals.with(0, ['chien', 'hound']));
  await cell(page, 'Back of card 3').waitFor();
});

test('a column pasted into a filled cell changes a card a row, and one cell goes in at the caret', async () => {
  const { id, page } = await edit(animals);
  await cell(page, 'Back of card 1').click();
  await paste(page, 'Hund\r\nKatze\r\nKuh\r\n');
  await cell(page, 'Front of card 2').click();
  await paste(page, 'te\r\n');
  await expectSaved(author(), id, [
    ['chien', 'Hund'],
    ['chatte', 'Katze'],
    ['vache', 'Kuh'],
  ]);
});

test('lines that were meant for one card are put there with a click', async () => {
  const { id, page } = await edit(animals);
  await cell(page, 'Back of card 1').click();
  await paste(page, 'dog\nhound');
  await button(page, 'Put all on one card').click();
  await expectSaved(author(), id, animals.with(0, ['chien', 'dog\nhound']));
});

test('Esc, then Tab, leaves the table from its last row too', async () => {
  const { page } = await edit(animals);
  await cell(page, 'Front of new card').click();
  await press(page, 'Escape');
  await expectAccessible(page);
  await press(page, 'Tab');
  expect(await page.getByRole('grid').locator(':focus').count()).toBe(0);
});

test('Find is as forgiving as the library’s search', async () => {
  const { page } = await edit([
    ['die Straße', 'street'],
    ['l’été', 'summer'],
  ]);
  for (const words of ['STRASSE', "l'ete"]) {
    await page.getByRole('searchbox').fill(words);
    await page.getByText('1 of 1').waitFor();
  }
});

test('a deck that is not there says so', async () => {
  const page = await app.visit(author(), '/deck/?id=nonsense');
  await page.getByRole('heading', { name: 'This deck is not here' }).waitFor();
  await expectAccessible(page);
});
