// German has the longest words, and a phone the least room for them.
import { wordingIn } from '@deckwright/deck';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import type { Client } from '../apps/api/src/testing/client';
import { createDeck, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { print } from '../apps/api/src/testing/jobs';
import { createLink } from '../apps/api/src/testing/links';
import { createSchool, INVITE, share } from '../apps/api/src/testing/schools';
import { readCatalogues } from '../scripts/messages/files';
import { phone, useApp } from './testing/app';
import { cutTexts } from './testing/overflow';
import { frenchPairs } from './testing/print';

const app = useApp();
const word = wordingIn('de', readCatalogues('de').browser);

let teacher: Client;
let school: Awaited<ReturnType<typeof createSchool>>;
let deckId: string;

beforeAll(async () => {
  teacher = await app.signUp('Ann');
  school = await createSchool(teacher);
  const colleague = await school.admit(await app.signUp('Ben'), 'TEACHER');
  await share(colleague, (await createSchool(colleague)).collectionId, school.id, 'EDIT');
  const details = { frontLanguage: 'fr', backLanguage: 'en', collectionId: school.collectionId };
  deckId = (await createDeck(teacher, frenchPairs, details)).id;
  await print(teacher, { deckId, game: { loop: {} } });
});

let faults: string[] = [];
afterEach(() => {
  const found = [...new Set(faults)];
  faults = [];
  expect(found).toEqual([]);
});

const visit = (person: Client | null, path: string) =>
  app.visit(person, path, { ...phone, locale: 'de-DE' });

async function look(page: Page) {
  await page.locator('main').first().waitFor({ state: 'attached' });
  await page
    .getByText(word({ id: 'ui.loading' }))
    .first()
    .waitFor({ state: 'detached' });
  const folded = page.locator('button[slot=trigger][aria-expanded=false]:visible');
  while ((await folded.count()) > 0) await folded.first().dispatchEvent('click');
  const { pathname } = new URL(page.url());
  faults.push(...(await cutTexts(page)).map((text) => `${pathname} ${text}`));
}

const named = (page: Page, id: string) => page.getByRole('button', { name: word({ id }) }).first();

async function lookInto(page: Page, ...openers: Locator[]) {
  for (const opener of openers) {
    await opener.click();
    const opened = page.locator('[role=dialog], [role=menu]').first();
    await opened.waitFor();
    await look(page);
    // In a dialog, Esc may close only a tooltip.
    const close = page
      .locator('section[role=dialog]')
      .getByRole('button', { name: word({ id: 'ui.close' }), exact: true });
    await ((await close.count()) > 0 ? close.first().click() : page.keyboard.press('Escape'));
    await opened.waitFor({ state: 'detached' });
  }
}

const buttons = (page: Page, ...ids: string[]) => ids.map((id) => named(page, id));

test('the ways in', async () => {
  const { token } = await teacher.ask(INVITE, { schoolId: school.id, role: 'READER' });
  const page = await visit(null, 'about:blank');
  for (const path of [
    '/sign-in/?error=1',
    '/sign-up/',
    '/forgot-password/',
    `/join/?token=${token}`,
  ]) {
    await page.goto(path);
    await page.locator('h1').waitFor();
    await look(page);
  }
});

test('the library, the account, schools and the installation', async () => {
  const newcomer = await visit(await app.signUp(), '/');
  await newcomer.getByText(word({ id: 'library.tryStarter' })).waitFor();
  await look(newcomer);

  const page = await visit(teacher, 'about:blank');
  for (const [path, ...dialogs] of [
    ['/'],
    ['/?view=bin'],
    [`/?collection=${school.collectionId}`],
    ['/help/'],
    ['/installation/'],
    ['/schools/', 'schools.newSchool'],
    ['/account/', 'account.changePassword', 'account.newToken', 'account.deleteAccount'],
    [`/school/?id=${school.id}`, 'schools.inviteSomeone', 'schools.handBack', 'schools.settings'],
  ]) {
    await page.goto(path);
    await page.locator('h1').waitFor();
    await look(page);
    await lookInto(page, ...buttons(page, ...dialogs));
  }
});

test('decks that are selected', async () => {
  const page = await visit(teacher, '/');
  await page.getByRole('checkbox', { name: word({ id: 'library.tickAll' }) }).press('Space');
  await look(page);
  await lookInto(page, ...buttons(page, 'library.move', 'library.tags'));
});

test('an import and the editor', async () => {
  await createLink(teacher, deckId);
  const page = await visit(teacher, `/new/?deck=${deckId}`);
  await page.getByLabel(word({ id: 'import.pasteYourList' })).fill('le chat;a cat\n\nle rat;rat');
  await page.getByRole('table').last().waitFor();
  await look(page);

  await page.goto(`/deck/?id=${deckId}`);
  await page.getByText('le chien').first().click();
  await look(page);
  const menus = await page.locator('button[aria-haspopup=true]:visible').all();
  await lookInto(
    page,
    ...menus,
    ...buttons(page, 'editor.grid.picture', 'links.share', 'editor.formatting.formula'),
  );
  await named(page, 'editor.findPictures.findPictures').click();
  await named(page, 'ui.cancel').waitFor();
  await look(page);
  await named(page, 'ui.cancel').click();
  await page.getByRole('checkbox', { name: word({ id: 'editor.grid.selectAllCards' }) }).click();
  await lookInto(page, named(page, 'sendCards.toAnotherDeck'));
});

test('conflicts, the history, and changes in an original', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const pairs = [
    ['die Geschwindigkeitsbegrenzung', 'speed limit'],
    ['der Hund', 'dog'],
    ['die Katze', 'cat'],
  ];
  const { id, cards } = await createDeck(teacher, pairs, {
    frontLanguage: 'de',
    backLanguage: 'fr',
  });
  const copy = await teacher.ask(`mutation { deckDuplicate(id: "${id}") { id } }`);
  const page = await visit(teacher, `/deck/?id=${id}`);
  const cells = page.locator('[data-card]').getByRole('textbox');
  await cells.first().waitFor();
  await page.context().setOffline(true);
  await page.getByRole('textbox').first().fill('Straßenverkehrsordnung');
  await cells.nth(2).fill('der Schäferhund');
  await cells.first().fill('die Höchstgeschwindigkeit');
  const input = { front: { text: 'die Geschwindigkeitsbeschränkung' } };
  await teacher.ask(UPDATE_CARD, { id: cards[0].id, revision: 1, input });
  await teacher.ask(
    `mutation { cardsChange(deckId: "${id}", changes: [{ remove: { id: "${cards[1].id}" } }]) { version } }`,
  );
  await teacher.ask(`mutation { deckUpdate(id: "${id}", input: { title: "Verkehr" }) { id } }`);
  await page.context().setOffline(false);
  const keepMine = page.getByRole('button', { name: word({ id: 'editor.conflicts.keepMine' }) });
  await keepMine.nth(1).waitFor();
  await look(page);
  await keepMine.nth(1).click();
  await keepMine.first().click();
  await named(page, 'editor.grid.keepCard').click();

  await page
    .getByRole('button', {
      name: word({ id: 'library.moreFor', values: { title: 'Straßenverkehrsordnung' } }),
    })
    .click();
  await page.getByRole('menuitem', { name: word({ id: 'editor.history' }) }).click();
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Geschwindigkeitsbegrenzung' })
    .getByRole('button', { name: word({ id: 'editor.history.takeBack' }) })
    .first()
    .click();
  await named(page, 'editor.history.overrule').waitFor();
  await look(page);

  await page.goto(`/deck/?id=${copy.id}`);
  await cells.first().fill('das Tempolimit');
  await named(page, 'source.seeChanges').click();
  await page.getByRole('radiogroup').waitFor();
  await look(page);
});

test('every printable', async () => {
  const page = await visit(teacher, `/print/?deck=${deckId}`);
  const tiles = page
    .getByRole('radiogroup', { name: word({ id: 'print.games.game' }) })
    .locator('label');
  await tiles.first().waitFor();
  for (const tile of await tiles.all()) {
    await tile.click();
    await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    await look(page);
  }
  await tiles.first().click();
  await look(page);
  await lookInto(
    page,
    ...buttons(page, 'print.printers.lineUp', 'print.presets.title', 'print.earlierPrints'),
  );
});

test('the whiteboard', async () => {
  const { id } = await print(teacher, { deckId, game: { bingo: { kind: 'WORDS' } } });
  const page = await visit(teacher, 'about:blank');
  for (const [query, words] of [
    [`deck=${deckId}`, 'board.callOnScreen'],
    [`key=${id}`, 'board.openPdf'],
    [`call=${id}`, 'board.firstCall'],
  ]) {
    await page.goto(`/board/?${query}`);
    await page
      .getByText(word({ id: words }))
      .first()
      .waitFor();
    await look(page);
  }
  await named(page, 'board.firstCall').click();
  await look(page);
});

test('the pupils’ screens', async () => {
  const page = await visit(null, (await createLink(teacher, deckId)).url);
  await named(page, 'practice.shuffle').waitFor();
  await look(page);
  for (const id of ['practice.learn', 'practice.match']) {
    await page.getByText(word({ id }), { exact: true }).click();
    await look(page);
    await named(page, 'practice.start').click();
    await look(page);
  }
});
