import { expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { createDeck } from '../apps/api/src/testing/decks';
import { print } from '../apps/api/src/testing/jobs';
import { plainPhoto } from '../apps/api/src/testing/pictures';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { button, press } from './testing/editor';
import { downloadPages, frenchPairs, says } from './testing/print';

const app = useApp();

const GAME = `query ($id: ID!) { generationJob(id: $id) {
  bingo { cards calls { said { text } answer { text } } }
} }`;

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const current = (page: Page) => page.getByRole('status').filter({ hasText: /^Call \d/ });
const forward = (page: Page, count: number) => press(page, ...Array(count).fill('PageDown'));

async function claim(page: Page, typed: string) {
  await page.getByLabel('Card number').fill(typed);
  await page.keyboard.press('Enter');
}

test('word bingo is called in its order, through a reload and a second tab', async () => {
  const teacher = await app.signUp();
  const deck = await createDeck(teacher, frenchPairs.slice(0, 16));
  const game = { bingo: { kind: 'WORDS', gridSize: 3, cardCount: 8 } };
  const job = await print(teacher, { deckId: deck.id, game, seed: 'red-fox' });
  const { calls, cards } = (await teacher.ask(GAME, job)).bingo;

  const page = await app.visit(teacher, `/deck/?id=${deck.id}`);
  await button(page, 'Practise').click();
  await page.getByRole('menuitem', { name: 'Call bingo, or show answers' }).click();
  await link(page, 'Call on the whiteboard').click();
  await says(page, 'Ready to play');
  await forward(page, 4);
  await press(page, 'PageUp');
  await says(page, 'Call 3 of 16');
  const word = current(page).getByText(calls[2].said.text, { exact: true });
  expect((await word.boundingBox()).height).toBeGreaterThan(100);
  const answer = page.getByText(calls[2].answer.text, { exact: true });
  expect(await answer.count()).toBe(0);
  await press(page, 'Enter');
  await answer.first().waitFor();
  await expectAccessible(page);

  await page.reload();
  await says(page, 'Call 3 of 16');
  expect(await answer.count()).toBe(0);
  const called = page.getByRole('list', { name: 'Called so far' }).getByRole('listitem');
  expect(await called.allInnerTexts()).toEqual([2, 1, 0].map((at) => calls[at].said.text));
  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, 'Next call').click();
  await says(page, 'Call 4 of 16');
  await second.close();

  await claim(page, '9');
  await says(page, 'Type a number from 1 to 8.');
  await claim(page, 'card 7');
  await says(page, 'Card 7 has no line yet.');
  const cells = page.getByRole('table', { name: 'Card 7' }).getByRole('cell');
  expect(await cells.allInnerTexts()).toEqual(cards[6].map((call) => calls[call - 1].answer.text));
  expect(await cells.getByLabel('Called').count()).toBe(cards[6].filter((n) => n <= 4).length);
  await expectAccessible(page);
  // The first press only puts the card away.
  await forward(page, 1 + Math.max(...cards[6]) - 4);
  await claim(page, '7');
  await says(page, 'Card 7 is a full house!');

  await button(page, 'Start again').click();
  await button(page, 'Keep playing').click();
  await says(page, 'Card 7 is a full house!');
  await button(page, 'Start again').click();
  await button(page.getByRole('dialog'), 'Start again').click();
  await says(page, 'Ready to play');
});

test('calls show formulas and pictures, on a phone in the dark', async () => {
  const teacher = await app.signUp();
  const { id: pictureId } = await teacher.upload('a.jpg', await plainPhoto('red'));
  const cards = Array.from({ length: 9 }, (_, n) => ({
    front: { text: `word ${n}`, pictureId },
    back: { html: `<tex>\\frac{1}{${n + 2}}</tex>` },
  }));
  const deck = await createDeck(teacher, [], { cards });
  const job = await print(teacher, { deckId: deck.id, game: { bingo: { kind: 'WORDS' } } });
  const page = await app.visit(teacher, `/board/?call=${job.id}`, { ...phone, ...dark });
  await button(page, 'First call').tap();
  await current(page).locator('[data-formula=drawn]').waitFor();
  await button(page, 'Show the answer').tap();
  const picture = current(page).getByRole('img', { name: 'Picture' });
  await soon(async () =>
    expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0),
  );
  await expectAccessible(page);
});

test.each([
  ['BALL_75', [5, 6, 7, 8, 9], {}],
  ['BALL_90', [0, 1, 2, 3, 4, 5, 6, 7, 8], { ...phone, ...dark, reducedMotion: 'reduce' }],
])('%s is found by its code, and a row is a line', async (kind, row, device) => {
  const teacher = await app.signUp();
  const job = await print(teacher, { game: { bingo: { kind, cardCount: 6 } }, seed: 'blue-owl' });
  const [card] = (await teacher.ask(GAME, job)).bingo.cards;
  const page = await app.visit(teacher, '/board/', device);
  await page.getByLabel('Find a print by its code').fill('BLUE-OWL');
  await says(page, 'Code blue-owl');
  await expectAccessible(page);
  await link(page, 'Call on the whiteboard').click();
  await says(page, 'Ready to play');
  const made = Math.max(...row.map((place) => card[place]));
  await forward(page, made);
  const balls = page.getByRole('list', { name: 'Called so far' }).getByRole('listitem');
  expect(await balls.count()).toBe(made);
  await expectAccessible(page);
  await claim(page, '1');
  await says(page, /^Card 1 (has a line|has \d+ lines|is a full house)!/);
  await expectAccessible(page);
});

test('a clicker goes down each page of a key, and on to the next', async () => {
  const teacher = await app.signUp();
  const job = await print(teacher, { game: { bingo: { kind: 'BALL_75', cardCount: 1 } } });
  const page = await app.visit(teacher, `/board/?key=${job.id}`, dark);
  const sheet = page.locator('[aria-busy=false]');
  const first = sheet.getByAltText('Page 1 of 2');
  await soon(async () => expect((await first.boundingBox()).height).toBeGreaterThan(1500));
  await expectAccessible(page);
  await forward(page, 1);
  expect(await sheet.evaluate((box) => box.scrollTop)).toBeGreaterThan(300);
  await page.getByText('Whole page').click();
  await forward(page, 1);
  await sheet.getByAltText('Page 2 of 2').waitFor();
  await press(page, 'ArrowLeft');
  await first.waitFor();

  await page.goto(`/board/?call=${crypto.randomUUID()}`);
  await says(page, 'That print is not here');
});

test('the print screen makes a link for its QR code, and keeps the secret to itself', async () => {
  const teacher = await app.signUp();
  const deck = await createDeck(teacher, frenchPairs.slice(0, 5));
  const page = await app.visit(teacher, `/print/?deck=${deck.id}`);
  await page.getByText('QR code to practise with').click();
  await page.waitForURL(/linkId/);
  await says(page, /6 cards/);
  await expectAccessible(page);
  expect((await downloadPages(page))[0].text).toContain('Scan to practise');
  const { links } = await teacher.ask(
    'query ($id: ID!) { deck(id: $id) { links { token } } }',
    deck,
  );
  expect(links).toHaveLength(1);
  const kept = await page.evaluate(() => JSON.stringify(localStorage));
  expect(page.url() + kept + app.output()).not.toContain(links[0].token);
});
