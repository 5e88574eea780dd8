import { beforeAll, expect, test } from '@jest/globals';
import type { Page } from 'playwright-core';
import { PASSWORD, type Client } from '../apps/api/src/testing/client';
import { createDeck, readPairs, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { createSchool, REMOVE_MEMBER } from '../apps/api/src/testing/schools';
import { useApp } from './testing/app';
import { expectAccessible, soon } from './testing/checks';
import {
  animals,
  button,
  cell,
  expectSaved,
  focusedName,
  paste,
  press,
  SET_ROLE,
  statusIs,
  textIn,
  type,
} from './testing/editor';

const app = useApp();
let author: Client;
let colleague: Client;
let school: Awaited<ReturnType<typeof createSchool>>;

beforeAll(async () => {
  author = await app.signUp('Author');
  school = await createSchool(author);
  colleague = await school.admit(await app.signUp('Colleague'), 'TEACHER');
});

const sharedDeck = () => createDeck(author, animals, { collectionId: school.collectionId });

async function open(person: Client, id: string) {
  const page = await app.visit(person, `/deck/?id=${id}`);
  await cell(page, 'Front of card 1').waitFor();
  return page;
}

const expectCell = (page: Page, name: string, text: string) =>
  soon(async () => expect(await textIn(page, name)).toBe(text));

test('two teachers see each other, and edits to one card’s two faces both survive', async () => {
  const { id } = await sharedDeck();
  const [first, second] = [await open(author, id), await open(colleague, id)];
  await first.getByText('Colleague is here').waitFor();
  await Promise.all([
    cell(first, 'Front of card 1').fill('le chien'),
    cell(second, 'Back of card 1').fill('the dog'),
  ]);
  await expectCell(second, 'Front of card 1', 'le chien');
  await expectCell(first, 'Back of card 1', 'the dog');
  await second.close();
  await first.getByText('Colleague is here').waitFor({ state: 'hidden' });
});

test('of two teachers who change one cell, the second sees both and chooses', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const { id } = await sharedDeck();
  const [first, second] = [await open(author, id), await open(colleague, id)];
  await second.context().setOffline(true);
  await cell(second, 'Front of card 1').fill('un chien');
  await cell(first, 'Front of card 1').fill('le chien');
  await expectSaved(author, id, animals.with(0, ['le chien', 'dog']));
  await second.context().setOffline(false);

  expect(await second.getByRole('group', { name: 'Their version' }).innerText()).toContain(
    'le chien',
  );
  expect(await second.getByRole('group', { name: 'Your version' }).innerText()).toContain(
    'un chien',
  );
  await second.getByText('Author changed this front at the same time').waitFor();
  await statusIs(second, 'Not saved');
  await expectAccessible(second);
  await press(second, 'Escape', 'Tab', 'Enter');
  await expectCell(first, 'Front of card 1', 'un chien');
  await statusIs(second, 'Saved');
});

test('a card deleted from another window of one’s own is not blamed on a colleague', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const { id } = await sharedDeck();
  const [first, second] = [await open(author, id), await open(author, id)];
  await second.context().setOffline(true);
  await cell(second, 'Front of card 1').fill('un chien');
  await first.getByRole('checkbox', { name: 'Select card 1' }).press('Space');
  await first.keyboard.press('Delete');
  await expectSaved(author, id, animals.slice(1));
  await second.context().setOffline(false);

  await second.getByText('Another window of yours deleted this card').waitFor();
  await button(second, 'Keep the card').click();
  await expectSaved(author, id, animals.with(0, ['un chien', 'dog']));
});

test('the connection drops mid-save while a colleague edits row 3', async () => {
  app.tolerate(/ERR_CONNECTION_RESET/);
  const { id, cards } = await sharedDeck();
  const page = await open(author, id);
  // The server takes each request, but its answer never arrives.
  await page.route('**/graphql', async (route) => {
    await route.fetch();
    await route.abort('connectionreset');
  });
  await cell(page, 'Front of new card').fill('lou');
  await statusIs(page, 'Not saved yet');
  await type(page, 'p\twolf');
  await colleague.ask(UPDATE_CARD, {
    id: cards[2].id,
    revision: 1,
    input: { back: { text: 'the cow' } },
  });
  await expectAccessible(page);
  await page.unrouteAll({ behavior: 'wait' });

  await expectSaved(author, id, [...animals.with(2, ['vache', 'the cow']), ['loup', 'wolf']]);
  await expectCell(page, 'Back of card 3', 'the cow');
  await statusIs(page, 'Saved');
});

test('Enter accepts 学校 from a Japanese keyboard as a remote edit arrives', async () => {
  const { id, cards } = await sharedDeck();
  const page = await open(author, id);
  const keyboard = await page.context().newCDPSession(page);
  await cell(page, 'Front of new card').click();
  const compose = (text: string) =>
    keyboard.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await compose('が');
  await compose('がっこう');
  await colleague.ask(UPDATE_CARD, {
    id: cards[0].id,
    revision: 1,
    input: { back: { text: 'the dog' } },
  });
  await expectCell(page, 'Back of card 1', 'the dog');
  await compose('学校');
  await keyboard.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await keyboard.send('Input.insertText', { text: '学校' });

  expect(await focusedName(page)).toBe('Front of card 4');
  await expectSaved(author, id, [...animals.with(0, ['chien', 'the dog']), ['学校', null]]);
});

test('unsaved edits warn before a reload, and outlive it', async () => {
  app.tolerate(/ERR_FAILED/);
  const { id } = await sharedDeck();
  const page = await open(author, id);
  await page.route('**/graphql', (route) =>
    route.request().postData()?.includes('cardsChange') ? route.abort() : route.continue(),
  );
  await cell(page, 'Front of card 2').click();
  await cell(page, 'Front of card 2').fill('le chat');
  const warnings: string[] = [];
  page.on('dialog', (dialog) => void (warnings.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect(warnings).toEqual(['beforeunload']);
  await expectCell(page, 'Front of card 2', 'le chat');
  await expectSaved(author, id, animals);
  await page.unrouteAll();
  await expectSaved(author, id, animals.with(1, ['le chat', 'cat']));
});

test('an edit made after the sign-in ended is saved on signing in again', async () => {
  const { id } = await sharedDeck();
  const page = await open(author, id);
  await cell(page, 'Front of card 2').click();
  await page.context().clearCookies();
  await page.keyboard.insertText('on');
  await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
  await expectAccessible(page);
  await button(page, 'Sign in').click();
  await expectSaved(author, id, animals.with(1, ['chaton', 'cat']));
});

test('a reader cannot type, but can make a copy to edit', async () => {
  const { id } = await sharedDeck();
  const page = await open(await school.admit(await app.signUp('Reader'), 'READER'), id);
  expect(await cell(page, 'Front of card 1').isEditable()).toBe(false);
  await expectAccessible(page);
  await button(page, 'Make my own copy').click();
  await page.getByText('Copied from “French” by Author').waitFor();
  expect(await cell(page, 'Front of card 1').isEditable()).toBe(true);
});

test('someone who leaves the school is told so in the open deck', async () => {
  const { id } = await sharedDeck();
  const leaver = await school.admit(await app.signUp('Leaver'), 'TEACHER');
  const page = await open(leaver, id);
  await author.ask(REMOVE_MEMBER, { schoolId: school.id, userId: leaver.id });
  await page.getByText('no longer shared with you').waitFor();
  expect(await cell(page, 'Front of card 1').isEditable()).toBe(false);
});

const REMOVE_CARD = 'mutation ($id: ID!) { cardRemove(id: $id) }';
const numbered = (letter: string) =>
  [1, 2, 3, 4, 5].map((n) => [`${letter}${n}`, `${letter.toUpperCase()}${n}`]);

test('two teachers each type five pairs at the end, and there are ten more cards', async () => {
  const { id } = await sharedDeck();
  const pages = [await open(author, id), await open(colleague, id)];
  const lists = [numbered('a'), numbered('b')];
  for (const page of pages) await cell(page, 'Front of new card').click();
  for (let row = 0; row < 5; row++) {
    for (const [who, page] of pages.entries()) await type(page, lists[who]![row]!.join('\t'));
    for (const page of pages) await cell(page, `Back of card ${5 + 2 * row}`).waitFor();
    for (const page of pages) await press(page, 'Enter');
  }
  await soon(async () =>
    expect((await readPairs(author, id)).toSorted()).toEqual(
      [...animals, ...lists.flat()].toSorted(),
    ),
  );
});

test('a card that a colleague deletes under the cursor stays, and typing goes on in it', async () => {
  const { id, cards } = await sharedDeck();
  const page = await open(author, id);
  await cell(page, 'Back of card 2').fill('tom');
  await expectSaved(author, id, animals.with(1, ['chat', 'tom']));
  await colleague.ask(REMOVE_CARD, { id: cards[1].id });
  await page.getByText('Colleague deleted this card').waitFor();
  await press(page, 'Space', 'Backspace');
  await type(page, 'cat');
  await expectAccessible(page);
  await button(page, 'Keep the card').click();
  await expectSaved(author, id, animals.with(1, ['chat', 'tomcat']));
});

test('a word that a colleague changes between two keys is not garbled', async () => {
  const { id, cards } = await sharedDeck();
  const page = await open(author, id);
  await cell(page, 'Front of card 1').fill('le ch');
  await expectSaved(author, id, animals.with(0, ['le ch', 'dog']));
  await colleague.ask(UPDATE_CARD, {
    id: cards[0].id,
    revision: 2,
    input: { front: { text: 'un toutou' } },
  });
  await expectCell(page, 'Front of card 1', 'un toutou');
  await type(page, 'ien');
  await page
    .getByRole('group', { name: 'Your version' })
    .getByText('le chien', { exact: true })
    .waitFor();
  await page.getByRole('group', { name: 'Their version' }).getByText('un toutou').waitFor();
});

test('a colleague’s word that one has looked at is edited without a question', async () => {
  const { id, cards } = await sharedDeck();
  const page = await open(author, id);
  await cell(page, 'Front of card 1').click();
  await colleague.ask(UPDATE_CARD, {
    id: cards[0].id,
    revision: 1,
    input: { front: { text: 'toutou' } },
  });
  await expectCell(page, 'Front of card 1', 'toutou');
  await press(page, 'Home');
  await paste(page, 'un ');
  await expectSaved(author, id, animals.with(0, ['un toutou', 'dog']));
});

test('of two titles, the second teacher sees both and chooses', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const { id } = await sharedDeck();
  const [first, second] = [await open(author, id), await open(colleague, id)];
  await second.context().setOffline(true);
  await cell(second, 'Title').fill('Farm ');
  await cell(first, 'Title').fill('Pets');
  await cell(first, 'Add a tag').fill('Exam, exam');
  await press(first, 'Enter');
  await statusIs(first, 'Saved');
  await second.context().setOffline(false);
  await second.getByRole('group', { name: 'Their version' }).getByText('Pets').waitFor();
  await expectAccessible(second);
  await button(second, 'Keep mine').click();
  await expectCell(first, 'Title', 'Farm');
  expect(await author.ask(`{ deck(id: "${id}") { tags } }`)).toEqual({ tags: ['Exam'] });
});

test('an open editor comes back to life with its deck', async () => {
  const { id } = await sharedDeck();
  const page = await open(colleague, id);
  await author.ask(`mutation { deckDelete(id: "${id}") { id } }`);
  await page.getByText('This deck has been deleted').waitFor();
  await author.ask(`mutation { deckUndelete(id: "${id}") { id } }`);
  await cell(page, 'Front of new card').fill('loup');
  await expectSaved(author, id, [...animals, ['loup', null]]);
});

test('someone who may no longer edit gets a copy with their unsaved typing', async () => {
  app.tolerate(/ERR_INTERNET_DISCONNECTED/);
  const { id } = await sharedDeck();
  const teacher = await school.admit(await app.signUp('Teacher'), 'TEACHER');
  const page = await open(teacher, id);
  await page.context().setOffline(true);
  await cell(page, 'Back of card 3').fill('the cow');
  await type(page, '\tloup\twolf');
  await author.ask(SET_ROLE, { schoolId: school.id, userId: teacher.id, role: 'READER' });
  await page.context().setOffline(false);
  await page.getByText('Your own copy will have them').waitFor();
  await button(page, 'Make my own copy').click();
  await page.getByText('Copied from “French” by Author').waitFor();
  const copyId = new URL(page.url()).searchParams.get('id')!;
  await expectSaved(teacher, copyId, [...animals.with(2, ['vache', 'the cow']), ['loup', 'wolf']]);
  await expectSaved(author, id, animals);
});

test('Delete does not move on to another card when a colleague deletes the ticked one', async () => {
  const { id, cards } = await sharedDeck();
  const page = await open(author, id);
  await page.getByRole('checkbox', { name: 'Select card 2' }).click();
  await press(page, 'ArrowDown');
  await colleague.ask(REMOVE_CARD, { id: cards[1].id });
  await cell(page, 'Front of card 3').waitFor({ state: 'detached' });
  await press(page, 'Delete', 'Enter');
  await type(page, 'la vache');
  await expectSaved(author, id, [
    ['chien', 'dog'],
    ['la vache', 'cow'],
  ]);
});
