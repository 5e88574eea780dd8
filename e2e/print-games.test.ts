import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { button, focusedName, press } from './testing/editor';
import { pick } from './testing/forms';
import { downloadPages, frenchPairs, says, shown, tile, type, unfold } from './testing/print';

const app = useApp();
let teacher: Client;
beforeAll(async () => void (teacher = await app.signUp()));

async function open(pairs: string[][], query = '', options = {}) {
  const deck = await createDeck(teacher, pairs);
  return app.visit(teacher, `/print/?deck=${deck.id}${query}`, options);
}

test.each([
  { game: 'Memory', field: 'Pairs', amount: '6', cards: 12, sheets: 1, key: 'Answer key' },
  { game: 'Symbol match', field: 'Cards in the pack', amount: '7', cards: 7, sheets: 2 },
  { game: 'Bingo', field: 'Pupils', amount: '24', cards: 24, sheets: 6, key: 'Call sheet' },
  { game: 'Loop cards', field: 'Pupils', amount: '24', cards: 24, sheets: 3, key: 'Answer key' },
  { game: 'Dominoes', field: 'Tiles', amount: '4', cards: 4, sheets: 1, key: 'Answer key' },
  { game: 'Jigsaw', field: 'Pairs', amount: '9', cards: 9, sheets: 1, key: 'Answer key' },
])('$game prints as it is shown', async ({ game, field, amount, cards, sheets, key }) => {
  const page = await open(frenchPairs);
  await tile(page, game).click();
  await type(page, field, amount);
  await says(page, new RegExp(`^${cards} cards, `));
  await says(page, new RegExp(`^${sheets} sheets? of A4`));
  const firstSheet = await shown(page, 'Sheet 1');

  const pages = await downloadPages(page);
  expect(pages).toHaveLength(sheets);
  expect(pages[0]!.text).toContain(new URL(page.url()).searchParams.get('code'));
  await unfold(page, 'What was checked');
  await page
    .getByRole('list', { name: 'What was checked' })
    .getByRole('listitem')
    .first()
    .waitFor();
  await expectAccessible(page);

  if (!key) return;
  await page.getByText(key, { exact: true }).click();
  expect(await shown(page, `${key}, page 1`)).not.toBe(firstSheet);
  const [keyPage] = await downloadPages(
    page,
    page.getByRole('button', { name: `Download ${key}` }),
  );
  expect(frenchPairs.some(([, english]) => keyPage!.text.includes(english!))).toBe(true);
});

test('a card sort prints its groups, with the rules on a sheet of their own', async () => {
  const nouns = frenchPairs.slice(0, 4).map(([noun]) => noun!.split(' ').reverse());
  const page = await open([...nouns, ['porte', 'la']], '&game=sort');
  await says(page, '5 cards under 2 headings');
  await page.getByText('Add a card with the rules').click();
  await says(page, /^2 sheets of A4/);
  const [cards, rules] = await downloadPages(page);
  expect(cards!.text).toContain('vache');
  expect(rules!.text).toContain('How to play');
  await expectAccessible(page);
});

test('sentences are found on the side that has them, and cut into words', async () => {
  const page = await open([['lire', 'We can read books.']], '&game=sentences');
  await says(page, '1 sentence to put in order');
  await says(page, /^4 cards, /);
  await expectAccessible(page);
  await page.getByText('Fronts', { exact: true }).click();
  await button(page, 'Use the backs').click();
  expect((await downloadPages(page))[0]!.text).toContain('books.');
});

test('dominoes run from Start to a Finish of the teacher’s own', async () => {
  const page = await open(frenchPairs.slice(0, 4), '&game=dominoes');
  await page.getByText('From Start to Finish').click();
  await type(page, 'Last card says', 'Fin');
  await says(page, /^5 cards, /);
  expect((await downloadPages(page))[0]!.text).toMatch(/Start[^]*Fin\b/);
});

test('number bingo needs no deck, and suits a phone in the dark', async () => {
  const page = await app.visit(teacher, '/print/', { ...phone, ...dark });
  await page.getByText('90-ball').click();
  await type(page, 'Pupils', '12');
  await says(page, '2 sheets of A4');
  await shown(page, 'Sheet 1');
  await expectAccessible(page);
  expect(await downloadPages(page)).toHaveLength(2);
});

test('a short list says what it lacks, and the class size follows from game to game', async () => {
  const page = await open(frenchPairs.slice(0, 5), '&game=symbolMatch', phone);
  await says(page, '2 more words give 7 cards of 3');
  await page.getByRole('alert').getByText('Add 2 more').waitFor();
  expect(await button(page, 'Download PDF').isDisabled()).toBe(true);
  await expectAccessible(page);

  await tile(page, 'Bingo').click();
  await type(page, 'Pupils', '8');
  await says(page, '3 more pairs give every pupil one');
  await tile(page, 'Loop cards').click();
  await says(page, /^5 cards, /);
  await expectAccessible(page);
});

test('a clash names its rows, leads to the editor, and has a way out', async () => {
  const pairs = [...frenchPairs.slice(0, 2), ['tu', 'you'], ['vous', 'you']];
  const page = await open(pairs, '&game=memory', dark);
  const clash = page.getByRole('list', { name: 'Cards with the same side' });
  expect(await clash.textContent()).toMatch(/^Row 3tuyou.*Row 4vousyou/);
  const clashingTiles = page.getByRole('radio', { name: '2 cards share a side' });
  await soon(async () => expect(await clashingTiles.count()).toBe(1));
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Edit row 4' }).click();
  await soon(async () => expect(await focusedName(page)).toBe('Front of card 4'));
  await page.goBack();

  await button(page, 'Keep only the first of each').click();
  await says(page, /1 card is left out.*row 4/);
  expect(await clashingTiles.count()).toBe(0);
  const [sheet] = await downloadPages(page);
  expect(sheet!.text).toContain('tu');
  expect(sheet!.text).not.toContain('vous');

  await tile(page, 'Dominoes').click();
  await says(page, /^3 cards, /);
});

test('flashcards print a clash and say so, whatever the other games do about it', async () => {
  const page = await open([...frenchPairs.slice(0, 2), ['2 × 6', '12'], ['3 × 4', '12']]);
  await says(page, /all of them print: row 3.*row 4/);
  await says(page, /^4 cards, /);
  await tile(page, 'Loop cards').click();
  await button(page, 'Keep only the first of each').click();
  await says(page, /^3 cards, /);
  await tile(page, 'Flashcards').click();
  await says(page, /^4 cards, /);
});

test('tiles and messages follow the chosen cards, and a fix for them ends with them', async () => {
  const page = await open(frenchPairs, '&game=memory');
  await type(page, 'Pairs', '10');
  await unfold(page, 'Sets and cards');
  await button(page, 'Choose which cards to use').click();
  for (const name of ['dog', 'cat', 'cow']) await page.getByRole('option', { name }).click();
  await button(page, 'Use 3 cards').click();
  await says(page, 'A loop of 3 tiles');
  await says(page, 'the chosen cards have 3 usable pairs');
  await button(page, 'Use all 3').click();
  await says(page, /^3 pairs/);
  await says(page, /^6 cards, /);
  await button(page, 'Use the whole deck').click();
  await says(page, /^20 cards, /);
});

test('a warning about small text offers a card that fits it', async () => {
  const page = await open([['le récit', 'a long story '.repeat(24)]]);
  await pick(page, 'Card size', 'Mini');
  await says(page, /smaller than 9 pt on row 1/);
  await expectAccessible(page);
  await button(page, 'Use 65 × 65 mm cards').click();
  await says(page, '1 card, 65 × 65 mm');
  await page.getByText(/smaller than 9 pt/).waitFor({ state: 'detached' });
});

test('an empty deck and a missing one each say what to do', async () => {
  const page = await open([]);
  await page.getByRole('link', { name: 'Add cards' }).waitFor();
  await expectAccessible(page);
  await page.goto(`/print/?deck=${crypto.randomUUID()}`);
  await page.getByRole('heading', { name: 'This deck is not here' }).waitFor();
  await expectAccessible(page);
});

test('the keyboard chooses a game, turns and zooms its sheets, and downloads', async () => {
  const page = await open(frenchPairs);
  await tile(page, 'Symbol match').click();
  await press(page, 'ArrowUp');
  await says(page, /^24 cards, /);
  await type(page, 'Pairs', '30');
  await says(page, /^60 cards, /);
  await page.getByRole('textbox', { name: 'Sheet', exact: true }).focus();
  await press(page, 'ArrowUp', 'Tab', 'Enter');
  await shown(page, 'Sheet 3');

  const width = async () => (await page.getByAltText('Sheet 3').boundingBox())!.width;
  const fitted = await width();
  await press(page, 'Tab', 'Tab');
  expect(await focusedName(page)).toBe('Zoom in');
  await press(page, 'Enter');
  expect(await width()).toBeCloseTo(2 * fitted, 0);

  const downloaded = page.waitForEvent('download');
  await button(page, 'Download PDF').press('Enter');
  expect((await downloaded).suggestedFilename()).toBe('French - memory.pdf');
});

test('after a lost connection, the sheets come back with the choices kept', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const page = await open(frenchPairs);
  await shown(page, 'Sheet 1, front');
  await page.context().setOffline(true);
  await page.getByText('Save paper').click();
  await says(page, 'Deckwright cannot be reached');
  await button(page, 'Try again').click();
  await page.context().setOffline(false);
  await says(page, '30 cards, 97 × 64 mm');
});
