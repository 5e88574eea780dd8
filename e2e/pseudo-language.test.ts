import { GAME_NAMES } from '@deckwright/games';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import type { Locator, Page } from 'playwright-core';
import type { Client } from '../apps/api/src/testing/client';
import { CHANGE_CARDS, createDeck, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { print } from '../apps/api/src/testing/jobs';
import { createSchool, INVITE, share } from '../apps/api/src/testing/schools';
import { useApp } from './testing/app';
import { soon } from './testing/checks';
import { paste, press } from './testing/editor';
import { marked, usePseudoLanguage } from './testing/pseudo-language';

const app = useApp();
const pseudo = usePseudoLanguage(app);
afterEach(() => pseudo.expectNoPlainWords());

const pairs = Array.from({ length: 30 }, (_, index) => [`слово ${index}`, `λέξη ${index}`]);

let operator: Client;
let colleague: Client;
let school: Awaited<ReturnType<typeof createSchool>>;

async function foundSchool(admin: Client, name: string) {
  const founded = await createSchool(admin, name);
  const rename = 'mutation ($id: ID!) { collectionRename(id: $id, title: "Языки") { id } }';
  await admin.ask(rename, { id: founded.collectionId });
  return founded;
}

const newDeck = (cards = pairs.slice(0, 3), input = {}) =>
  createDeck(operator, cards, { title: 'Слова', collectionId: school.collectionId, ...input });

const startingWith = (english: string) =>
  new RegExp(`^${marked(english).replace(/[.?+()]/g, '\\$&')}`);

const sees = (page: Page, english: string) => page.getByText(marked(english)).first().waitFor();

const click = (within: Page | Locator, english: string) =>
  within
    .getByRole('button', { name: startingWith(english) })
    .first()
    .click();

const field = (page: Page, english: string) =>
  page.getByRole('textbox', { name: marked(english), exact: true });

async function choose(page: Page, menu: string, item: string) {
  await click(page, menu);
  await page.getByRole('menuitem', { name: startingWith(item) }).click();
  await page.getByRole('menu').waitFor({ state: 'detached' });
}

/** Opens each list and each folded part. A closed list's options are in the page already. */
async function unfoldAll(within: Page | Locator) {
  const folded = within.locator('button[slot=trigger][aria-expanded=false]');
  while ((await folded.count()) > 0) await folded.first().click();
  for (const list of await within.locator('button[aria-haspopup=listbox]:enabled').all()) {
    await list.click();
    await list.page().getByRole('listbox').last().press('Escape');
  }
}

/** Looks through the dialog that is open, and closes it. */
async function leaveDialog(page: Page) {
  const dialog = page.locator('section[role=dialog]');
  await dialog.waitFor();
  await dialog.getByText(marked('Loading…')).waitFor({ state: 'detached' });
  await unfoldAll(dialog);
  await dialog.getByRole('button', { name: marked('Close'), exact: true }).click();
  await dialog.waitFor({ state: 'detached' });
}

async function openDialogs(page: Page, ...buttons: string[]) {
  for (const name of buttons) {
    await click(page, name);
    await leaveDialog(page);
  }
}

async function openMenuDialogs(page: Page, menu: string, ...items: string[]) {
  for (const item of items) {
    await choose(page, menu, item);
    await leaveDialog(page);
  }
}

beforeAll(async () => {
  operator = await app.signUp('Ольга');
  school = await foundSchool(operator, 'Школа');
  colleague = await school.admit(await app.signUp('Борис'), 'TEACHER');
});

test('the ways in, and addresses that lead nowhere', async () => {
  app.tolerate(/status of 4(0[014]|22)/);
  const { token } = await operator.ask(INVITE, { schoolId: school.id, role: 'READER' });
  const reset = 'mutation ($id: ID!) { accountCreateResetLink(id: $id) }';
  const page = await pseudo.visit(null, '/sign-in/?error=1');
  await field(page, 'Email').fill(operator.email);
  await page.getByLabel(marked('Password')).fill('неверный пароль');
  await press(page, 'Enter');
  await page.getByRole('main').getByRole('alert').nth(1).waitFor();
  expect(await page.title()).toBe(marked('Sign in · Deckwright'));

  for (const [path, words] of [
    ['/sign-up/', 'Have an account?'],
    ['/forgot-password/', 'Ask whoever runs'],
    ['/reset-password/?token=0', 'This link no longer works'],
    [await operator.ask(reset, { id: colleague.id }), 'Save and sign in'],
    ['/join/?token=0', 'This link no longer works'],
    [`/join/?token=${token}`, 'You are invited as a reader'],
    ['/nowhere/', 'There is no such page'],
  ]) {
    await page.goto(path);
    await sees(page, words);
  }
  await page.goto('/sign-up/');
  await field(page, 'Name').fill('Ольга');
  await field(page, 'Email').fill(operator.email);
  await page.getByLabel(marked('Password')).fill('длинный пароль');
  await press(page, 'Enter');
  await sees(page, 'This address already has an account');
});

test('a newcomer’s empty screens, and a server that is gone', async () => {
  app.tolerate(/ERR_FAILED/);
  const page = await pseudo.visit(await app.signUp('Вера'), '/');
  await sees(page, 'Try a starter deck');
  for (const [path, words] of [
    ['/?view=bin', 'The bin is empty'],
    ['/?view=private', 'No decks here yet'],
    ['/?view=colleagues', 'Nothing from colleagues yet'],
    ['/?view=private&q=0', 'No deck matches'],
    ['/schools/', 'You are not in a school yet'],
    [`/school/?id=${school.id}`, 'You are not in this school'],
    [`/deck/?id=${school.id}`, 'This deck is not here'],
    ['/installation/', 'This page is for operators'],
    ['/explorer/', 'It runs as you'],
  ] as const) {
    await page.goto(path);
    await sees(page, words);
  }
  await page.route('**/graphql', (route) => route.abort());
  await page.goto('/');
  await sees(page, 'Deckwright cannot be reached');
});

test('the library', async () => {
  const { cards } = await newDeck(undefined, { tags: ['тема'], frontLanguage: 'ru' });
  const input = { front: { text: 'иное' } };
  await colleague.ask(UPDATE_CARD, { id: cards[0].id, revision: cards[0].revision, input });
  await newDeck([], { collectionId: null });
  const page = await pseudo.visit(operator, '/');
  await sees(page, 'Latest from colleagues');
  await unfoldAll(page);
  await openMenuDialogs(page, 'More for', 'Make a copy', 'Share in a collection');
  await choose(page, 'More for', 'Delete');
  await sees(page, 'is in the bin');
  await page.goto('/?view=bin');
  await click(page, 'Restore');
  await sees(page, 'is back in the library');
  await page.goto(`/?collection=${school.collectionId}`);
  await openMenuDialogs(page, 'More for', 'Move');
});

test('the account and the installation', async () => {
  const page = await pseudo.visit(operator, '/account/?error=1');
  await openDialogs(page, 'Change name', 'Change email', 'Change password', 'Delete account');
  await click(page, 'New token');
  await field(page, 'What is it for?').fill('Скрипт');
  await press(page, 'Enter');
  await click(page, 'Copy');
  await click(page, 'Done');
  await openDialogs(page, 'Delete token');

  await choose(page, 'Account menu', 'This installation');
  await sees(page, 'Free disk');
  expect(await page.title()).toBe(marked('This installation · Deckwright'));
  await page.getByRole('searchbox').fill('Борис');
  await page.getByText(operator.email).waitFor({ state: 'detached' });
  const items = ['Change rights', 'Make a password link', 'Stop password links'];
  await openMenuDialogs(page, 'Manage', ...items, 'Change email', 'Delete account');
  await page.getByRole('searchbox').fill('Никто');
  await sees(page, 'Nobody matches');
});

test('schools', async () => {
  const other = await foundSchool(colleague, 'Лицей');
  await share(colleague, other.collectionId, school.id, 'EDIT');
  await share(operator, school.collectionId, other.id, 'VIEW');
  const page = await pseudo.visit(operator, '/schools/');
  await openDialogs(page, 'New school');
  await page.getByRole('link', { name: 'Школа' }).click();
  await click(page, 'Invite someone');
  await click(page, 'Make a link');
  await click(page, 'Done');
  await openDialogs(page, 'New collection', 'Stop the link', 'Give back', 'Remove Борис');
  await openMenuDialogs(page, 'Settings', 'Rename school', 'Leave school', 'Delete school');
  await openMenuDialogs(page, 'More for', 'Rename', 'Delete');
  await page.getByRole('button', { name: marked('Role of Борис') }).click();
  await page.getByRole('option', { name: startingWith('Admin') }).click();
  await leaveDialog(page);
  await click(page, 'Share');
  await field(page, 'The other school’s code').fill('0');
  await press(page, 'Enter');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await click(page, 'Take back');
  await sees(page, 'They lose its decks at once');
});

test('an import', async () => {
  const { id } = await newDeck();
  const list = ['слово 0;иное;намёк', '', 'дом;σπίτι;', 'кот;;'].join('\n');
  const page = await pseudo.visit(operator, `/new/?collection=${school.collectionId}`);
  await sees(page, 'Your cards will appear here');
  await field(page, 'Paste your list').fill(list);
  await page.getByRole('table').last().waitFor();
  await unfoldAll(page);

  await page.goto(`/new/?deck=${id}`);
  const upload = (name: string, content: string) =>
    page.locator('[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
  app.tolerate(/status of 400/);
  await upload('книга', '%PDF-1.7');
  await page.getByRole('main').getByRole('alert').waitFor();
  await upload('список', list);
  await sees(page, 'The deck already has');
  await unfoldAll(page);
  await click(page, 'Add to deck');
  await sees(page, 'Added 2 cards');
});

test('the editor', async () => {
  const { id } = await newDeck([...pairs.slice(0, 3), ['слово 0', 'άλλη']], { tags: ['тема'] });
  const page = await pseudo.visit(operator, `/deck/?id=${id}`);
  await sees(page, 'Add a hint');
  await page.getByText(marked('Hints'), { exact: true }).click();
  await field(page, 'Front of new card').click();
  await paste(page, 'раз - ένα\nдва - δύο');
  await click(page, 'Split into front and back');
  await field(page, 'Back of card 2').fill('я'.repeat(2001));
  await sees(page, 'Shorten the back');
  await field(page, 'Back of card 2').fill('я');
  await page.getByRole('searchbox').fill('слово');
  await choose(page, 'Arrange', 'Sort by back, Z to A');
  await page.getByRole('checkbox', { name: marked('Select card 1') }).press('Space');
  await click(page, 'Delete');
  await click(page, 'Picture');
  await page.getByRole('listbox', { name: marked('Emoji') }).waitFor();
  await page.getByRole('dialog').getByRole('searchbox').fill('ъъъ');
  await sees(page, 'No emoji by that name');
  await click(page, 'Take a photo');
  await click(page, 'Take the photo');
  await page.getByAltText(startingWith('Picture on the')).waitFor();
  await click(page, 'Export');
  await page.getByRole('menu').press('Escape');
  await openMenuDialogs(page, 'More for', 'History');

  await page.goto(`/deck/?id=${(await newDeck([], { collectionId: null })).id}`);
  await sees(page, 'Type your first card');
  await openMenuDialogs(page, 'Share', 'With colleagues');
});

test('formatting, readings and formulas', async () => {
  const page = await pseudo.visit(operator, `/deck/?id=${(await newDeck([['食物', '食']])).id}`);
  await field(page, 'Front of card 1').click();
  await click(page, 'Text colour');
  await page.getByRole('menu').press('Escape');
  await click(page, 'Reading above the text');
  await field(page, 'How it is read').fill('しょくもつ');
  await press(page, 'Enter');
  await click(page, 'Formula');
  await click(page, 'Fraction');
  await press(page, 'Enter');
  await sees(page, 'Fill in the empty boxes');
  await page.getByRole('dialog').getByText(marked('Chemistry'), { exact: true }).click();
  await sees(page, 'Substance or reaction');
  await page.getByRole('dialog').getByText(marked('TeX'), { exact: true }).click();
  await sees(page, 'Formula in TeX');
});

test('a link, and what pupils see of it', async () => {
  app.tolerate(/status of 404/);
  const { id } = await newDeck(undefined, { frontLanguage: 'ru', backLanguage: 'el' });
  await print(operator, { deckId: id, game: { loop: {} } });
  const page = await pseudo.visit(operator, `/deck/?id=${id}`);
  await click(page, 'Practise');
  await page.getByRole('menu').press('Escape');
  await click(page, 'Share');
  await click(page, 'Make a link');
  const url = await field(page, 'Link for pupils').inputValue();
  await leaveDialog(page);
  await page.goto(`/school/?id=${school.id}`);
  await openDialogs(page, 'End link');

  const pupil = await pseudo.visit(null, url);
  await click(pupil, 'Turn over');
  await click(pupil, 'Learn');
  await click(pupil, 'Start');
  await pupil.getByRole('button', { name: 'λέξη 1' }).click();
  await click(pupil, 'Next');
  await click(pupil, 'Match');
  await click(pupil, 'Start');
  for (const name of pairs.slice(0, 3).flat()) await pupil.getByRole('button', { name }).click();
  await sees(pupil, 'A new best time!');
  await pupil.goto('/practice/#0');
  await sees(pupil, 'These cards did not open');
});

test('conflicts, and work that cannot be saved', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED|status of 401/);
  const { id, cards } = await newDeck();
  const other = await pseudo.visit(colleague, `/deck/?id=${id}`);
  const page = await pseudo.visit(operator, `/deck/?id=${id}`);
  await sees(page, 'Борис is here');
  await page.context().setOffline(true);
  await field(page, 'Title').fill('Моё');
  await field(page, 'Front of card 1').fill('моё');
  await field(page, 'Front of card 2').fill('тоже моё');
  await sees(page, 'You can keep working');
  await choose(page, 'Account menu', 'Sign out');
  await click(page, 'Stay signed in');
  await field(other, 'Title').fill('Чужое');
  const [first, second] = cards.map(({ id, revision }) => ({ id, expectedRevision: revision }));
  const changes = [{ update: { ...first, front: { text: 'чужое' } } }, { remove: second }];
  await colleague.ask(CHANGE_CARDS, { deckId: id, changes });
  await soon(async () =>
    expect(await colleague.ask('query ($id: ID!) { deck(id: $id) { title } }', { id })).toEqual({
      title: 'Чужое',
    }),
  );
  await page.context().setOffline(false);
  await sees(page, 'Борис changed this front');
  await sees(page, 'Борис deleted this card');
  await sees(page, 'Someone changed the title');

  await page.getByRole('link', { name: marked('Deckwright library') }).click();
  await page.getByRole('link', { name: marked('See the changes') }).click();
  await field(page, 'Title').waitFor();
  await operator.ask('mutation ($id: ID!) { deckDelete(id: $id) { id } }', { id });
  await openDialogs(page, 'Discard unsaved changes');
  await page.context().clearCookies();
  await click(page, 'Keep them in a new deck');
  await sees(page, 'Sign in again');
});

test('a deck that may only be read', async () => {
  const reader = await school.admit(await app.signUp('Глеб'), 'READER');
  const page = await pseudo.visit(reader, `/deck/?id=${(await newDeck()).id}`);
  await sees(page, 'You can read and print this deck');
});

test('every printable, its options and its print', async () => {
  const languages = { frontLanguage: 'ru', backLanguage: 'el' };
  const deck = await newDeck(pairs, languages);
  const groups = await newDeck(
    pairs.map(([front], index) => [front, `είδος ${index % 3}`]),
    languages,
  );
  const page = await pseudo.visit(operator, '/');
  // Flashcards come last, since they have backs to line up and other files.
  for (const game of GAME_NAMES.toReversed()) {
    await page.goto(`/print/?deck=${(game === 'sort' ? groups : deck).id}&game=${game}`);
    await page.locator('[aria-busy=false] img').first().waitFor();
    await unfoldAll(page.getByRole('region', { name: marked('Options') }));
    await Promise.all([page.waitForEvent('download'), click(page, 'Download PDF')]);
    await sees(page, 'Ready, and checked');
  }
  await click(page, 'Other files');
  await page.getByRole('menu').press('Escape');
  await openDialogs(page, 'Line up', 'Earlier prints');
});

test('what stands in the way of a print', async () => {
  const { id } = await newDeck([...pairs.slice(0, 3), ['слово 0', 'άλλη']]);
  const page = await pseudo.visit(operator, `/print/?deck=${id}`);
  const tiles = page.getByRole('radiogroup', { name: marked('Game') }).locator('label');
  await tiles.first().waitFor();
  for (const tile of await tiles.all()) {
    await tile.click();
    await page.waitForLoadState('networkidle');
  }
  await page.goto('/print/');
  await page.locator('[aria-busy=false] img').first().waitFor();
  await page.goto(`/print/?deck=${(await newDeck([])).id}`);
  await sees(page, 'No cards to print yet');
});
