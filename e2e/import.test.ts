import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { Page, Route } from 'playwright-core';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck, readPairs, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { plainPhoto } from '../apps/api/src/testing/pictures';
import { createSchool, share } from '../apps/api/src/testing/schools';
import { textRow, xlsx } from '../packages/formats/src/testing/workbooks';
import { dark, phone, useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import { cell } from './testing/editor';
import { choose, heading, pick } from './testing/forms';

const app = useApp();

function give(page: Page, files: Record<string, Buffer>) {
  const mimeType = 'application/octet-stream';
  const chosen = Object.entries(files).map(([name, buffer]) => ({ name, mimeType, buffer }));
  return page.locator('input[type=file]').setInputFiles(chosen);
}

const expectShown = (page: Page, cells: string[], table = 'The first cards') =>
  soon(async () => {
    const shown = page.getByRole('table', { name: table }).getByRole('cell');
    expect(await shown.allTextContents()).toEqual(cells);
  });

async function decksOf(author: Client) {
  const { nodes } = await author.ask('{ decks { nodes { title cardCount } } }');
  return Object.fromEntries(nodes.map(({ title, cardCount }) => [title, cardCount]));
}

async function finish(page: Page, author: Client, button = 'Make deck') {
  await page.getByRole('button', { name: button }).click();
  await page.waitForURL(/\/deck\//);
  return readPairs(author, new URL(page.url()).searchParams.get('id')!);
}

test('a clean paste is one click from a deck, which exports again', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  await page.getByLabel('Paste your list').waitFor();
  await expectAccessible(page);
  await page.keyboard.insertText('1. le chat - the cat\n2. le chien - the dog');
  expect(await finish(page, author)).toEqual([
    ['le chat', 'the cat'],
    ['le chien', 'the dog'],
  ]);

  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('le chien,the dog');
});

test('on a dark phone, the sheet, the header and the columns can each be changed', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/', { ...phone, ...dark });
  const German = textRow('Tier', 'Art', 'Eng', 'Pl') + textRow('Hund', 'der', 'dog', 'Hunde');
  await give(page, { 'Pets.xlsx': xlsx({ French: textRow('chat', 'cat'), German }) });
  await expectShown(page, ['chat', 'cat']);

  await pick(page, /Sheet$/, 'German');
  await choose(page, 'Row 1:', 'It names the columns');
  for (const [column, role] of ['Front', 'Hint on the front', 'Not used', 'Back'].entries()) {
    await page.locator('[aria-busy=false]').waitFor();
    await choose(page, `column ${column + 1}`, role);
  }
  await expectShown(page, ['Hundder', 'Hunde']);
  await page.getByRole('button', { name: '1 row skipped' }).click();
  await page.getByText('Tier · Art · Eng · Pl').waitFor();
  await expectAccessible(page);
  expect(await finish(page, author)).toEqual([['Hund', 'Hunde']]);
});

test('a wrong file is told so, and a garbled one is mended by its encoding', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  await give(page, { 'list.pdf': Buffer.from('%PDF-1.7') });
  await page.getByText('This is a PDF').waitFor();

  await give(page, { 'list.csv': Buffer.from('\xf1\xee\xe1\xe0\xea\xe0;dog', 'latin1') });
  await page.getByText('does not look right').waitFor();
  expect(await page.getByRole('button', { name: 'Make deck' }).isDisabled()).toBe(true);
  await pick(page, /Encoding$/, 'Cyrillic');
  await expectShown(page, ['собака', 'dog']);
  await expectAccessible(page);
  expect(await finish(page, author)).toEqual([['собака', 'dog']]);
});

test('pictures become cards named by their files, whatever else is in their folder', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  const [red, blue] = [await plainPhoto('red'), await plainPhoto('blue')];
  app.tolerate(/status of 400/);
  await give(page, {
    'rouge.jpg': red,
    'bleu.jpg': blue,
    'torn.jpg': red.subarray(0, 99),
    'Thumbs.db': Buffer.from('x'),
  });
  await page.getByText('“torn.jpg”').waitFor();
  await expectShown(page, ['', 'bleu', '', 'rouge']);
  await page.getByRole('button', { name: 'Swap sides' }).click();
  await expectShown(page, ['bleu', '', 'rouge', '']);
  expect((await finish(page, author)).map(([front]) => front)).toEqual(['bleu', 'rouge']);
});

test('a list with its own separator updates a deck, but no edit that it has not shown', async () => {
  const author = await app.signUp();
  const { id, cards } = await createDeck(author, [['chat', 'cta']]);
  const page = await app.visit(author, `/new/?deck=${id}`);
  await page.getByLabel('Paste your list').fill('chat##cat\nchien##dog');
  await page.getByRole('button', { name: 'How it is read' }).click();
  await pick(page, /Between the sides$/, 'Something else');
  await page.getByLabel('as typed').fill('##');
  await page.getByText('Update', { exact: true }).click();
  await page.getByRole('heading', { name: '1 new card, 1 updated' }).waitFor();
  await expectShown(page, ['chat', 'BeforectaAftercat'], 'Changed');
  await expectAccessible(page);

  await author.ask(UPDATE_CARD, { id: cards[0].id, revision: 1, input: { back: { text: 'tom' } } });
  await page.getByRole('button', { name: 'Add to deck' }).click();
  await page.getByText('since the preview').waitFor();
  await expectShown(page, ['chat', 'BeforetomAftercat'], 'Changed');
  expect(await finish(page, author, 'Add to deck')).toEqual([
    ['chat', 'cat'],
    ['chien', 'dog'],
  ]);
});

test('a list with two readings shows both, and its answer is not kept for the next', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  const rows = 'cow moo,dog woof,cat meow,duck quack,pig oink,sheep baa,owl hoot,bee buzz';
  const list = `Beast Noise,${rows}`.replaceAll(' ', '\t').replaceAll(',', '\n');
  await page.getByLabel('Paste your list').fill(list);
  const second = page.getByRole('table', { name: 'Cards of the second way' }).getByRole('cell');
  const front = await second.first().textContent();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use the second' }).click();
  await page.getByText('Which is right?').waitFor({ state: 'detached' });
  expect(await page.getByRole('cell').first().textContent()).toBe(front);

  await page.getByRole('button', { name: 'Swap sides' }).click();
  await page.getByLabel('Paste your list').fill('French,English\nchat,cat');
  await expectShown(page, ['chat', 'cat']);
  await finish(page, author);
  expect(await author.ask('{ decks { nodes { frontLanguage backLanguage } } }')).toEqual({
    nodes: [{ frontLanguage: 'fr', backLanguage: 'en' }],
  });
});

test('a paste keeps its formatting, and TeX becomes a formula only when asked', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  await page.getByLabel('Paste your list').focus();
  await page.evaluate(() => {
    const html =
      '<table><tr><td>10<sup>3</sup><td>a thousand<tr><td>$\\frac{1}{2}$<td>a half</table>';
    const copied = { 'text/html': html, 'text/plain': '103\ta thousand\n$\\frac{1}{2}$\ta half' };
    const blobs = Object.entries(copied).map(([type, text]) => [type, new Blob([text], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  });
  await page.keyboard.press('ControlOrMeta+v');
  await page.getByRole('cell', { name: '$\\frac{1}{2}$' }).waitFor();
  await page.getByRole('status').filter({ hasText: 'TeX' }).getByRole('button').first().click();
  expect((await finish(page, author)).map(([front]) => front)).toEqual([
    '10³',
    '\\(\\frac{1}{2}\\)',
  ]);
});

test('files, sheets and sections each make a deck, once, whatever is wrong with one file', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  await give(page, {
    'Book.xlsx': xlsx({ Pets: textRow('chat', 'cat'), Food: textRow('pain', 'bread') }),
    'Notes.pdf': Buffer.from('%PDF-1.7'),
    'Topics.txt': Buffer.from('# Home\nlit\tbed\nmur\twall\n# Town\nrue\tstreet\ngare\tstation'),
  });
  await page.getByText('This is a PDF').waitFor();
  await page.getByRole('button', { name: 'Check Book' }).click();
  await page.getByText('Make a deck of each sheet').click();
  await page.getByRole('checkbox', { name: 'Food' }).uncheck();
  await page.getByRole('button', { name: 'Check Topics' }).click();
  await page.getByText('Make a deck of each section').click();
  await heading(page, '3 decks, 5 cards').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Make 3 decks' }).dblclick();
  await page.getByText('Made 3 decks').waitFor();
  expect(await decksOf(author)).toEqual({ Pets: 1, Home: 2, Town: 2 });
});

test('a typed list outlives a reload and a look at the library, until it is a deck', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  await page.getByLabel('Paste your list').fill('le chat - cat\nle chien - dog');
  await page.reload();
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('link', { name: 'Paste a list' }).click();
  await expectShown(page, ['le chat', 'cat', 'le chien', 'dog']);
  await finish(page, author);
  await page.goBack();
  expect(await page.getByLabel('Paste your list').inputValue()).toBe('');
});

test('a deck made before its preview arrives is still named after its first words', async () => {
  const page = await app.visit(await app.signUp(), '/new/', phone);
  const clicked = new EventTarget();
  const hasClicked = once(clicked, 'click');
  await page.route('**/graphql', async (route) => {
    if (route.request().postData()?.includes('importPreview')) await hasClicked;
    await route.continue();
  });
  await page.getByLabel('Paste your list').fill('chat - cat\nchien - dog');
  await page.getByRole('button', { name: 'Make deck' }).click();
  clicked.dispatchEvent(new Event('click'));
  await page.getByRole('button', { name: 'More for chat, chien' }).waitFor();
});

test('Enter during an upload makes no deck, and the file still arrives', async () => {
  const author = await app.signUp();
  const page = await app.visit(author, '/new/');
  const upload = new Promise<Route>((resolve) => page.route('**/files?*', resolve));
  await give(page, { 'list.csv': Buffer.from('chat,cat') });
  const route = await upload;
  await page.getByLabel('Title').fill('Pets');
  await page.keyboard.press('Enter');
  await route.continue();
  await expectShown(page, ['chat', 'cat']);
  expect(await finish(page, author)).toEqual([['chat', 'cat']]);
  expect(await author.ask('{ decks { totalCount } }')).toEqual({ totalCount: 1 });
});

test('an export holds what was just typed, or says that it cannot', async () => {
  const author = await app.signUp();
  const { id } = await createDeck(author, [['chat', 'cat']]);
  const page = await app.visit(author, `/deck/?id=${id}`);
  app.tolerate(/ERR_FAILED/);
  const exportCsv = async () => {
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: 'CSV' }).click();
  };
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('cardsChange') ? route.abort() : route.continue(),
  );
  await cell(page, 'Back of card 1').fill('tomcat');
  await exportCsv();
  await page.getByText('Nothing was exported').waitFor();

  await page.unroute('**/graphql');
  const download = page.waitForEvent('download');
  await exportCsv();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('chat,tomcat');
});

test('a new deck goes to another school’s collection only by choice', async () => {
  const [owner, borrower] = [await app.signUp(), await app.signUp()];
  const [lending, borrowing] = [
    await createSchool(owner, 'Vale School'),
    await createSchool(borrower),
  ];
  await share(owner, lending.collectionId, borrowing.id, 'EDIT');
  const page = await app.visit(borrower, `/new/?collection=${borrowing.collectionId}`);
  await page.getByText('Everyone at Hill School will see it').waitFor();

  await page.goto(page.url().replace(borrowing.collectionId, lending.collectionId));
  await page.getByText('Only you will see it').waitFor();
  await page.getByLabel('Paste your list').fill('chat - cat');
  await pick(page, /Put it in$/, 'Vale School');
  await page.getByText('will belong to Vale School for').waitFor();
  await page.locator('[aria-busy=false]').getByRole('table').waitFor();
  await expectAccessible(page);
  await finish(page, borrower);
  expect(await owner.ask('{ decks { totalCount } }')).toEqual({ totalCount: 1 });
});

test('adding to a deck that is not there says so', async () => {
  const page = await app.visit(await app.signUp(), `/new/?deck=${crypto.randomUUID()}`);
  await page.getByRole('heading', { name: 'This deck is not here' }).waitFor();
});
