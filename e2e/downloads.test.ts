import { expect, test } from '@jest/globals';
import { PASSWORD } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { plainPhoto } from '../apps/api/src/testing/pictures';
import { createSchool, REMOVE_MEMBER } from '../apps/api/src/testing/schools';
import { useApp } from './testing/app';
import { animals, button, press } from './testing/editor';
import { heading } from './testing/forms';

const app = useApp();

test('a download is asked for once, and a refusal is shown and never saved', async () => {
  app.tolerate(/40[14].*downloads/);
  const admin = await app.signUp('Admin');
  const { id: schoolId, collectionId, admit } = await createSchool(admin);
  const teacher = await admit(await app.signUp('Teacher'), 'TEACHER');
  await createDeck(admin, animals, { collectionId });
  const page = await app.visit(teacher, `/?collection=${collectionId}`);
  const saved: string[] = [];
  let requests = 0;
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  page.on('request', (request) => (requests += Number(request.url().includes('/downloads/'))));
  const exportAll = () => button(page, 'Export all').click();

  await button(page, 'Export all').waitFor();
  // Or one of the library's own requests would be the first to be refused.
  await page.waitForLoadState('networkidle');
  await teacher.ask('mutation { signInEndOthers }');
  await exportAll();
  await heading(page, 'Sign in again').waitFor();
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Enter');
  await Promise.all([page.waitForEvent('download'), exportAll()]);

  await admin.ask(REMOVE_MEMBER, { schoolId, userId: teacher.id });
  await exportAll();
  await page.getByText('There is no such collection').waitFor();
  expect({ saved, requests }).toEqual({ saved: ['Languages.zip'], requests: 3 });
});

test('an export says when it lacks pictures, and an Anki package does not', async () => {
  const author = await app.signUp();
  const picture = await author.upload('red.jpg', await plainPhoto('red'));
  const cards = [{ front: { pictureId: picture.id }, back: { text: 'red' } }];
  const { id } = await createDeck(author, [], { title: 'Colours', cards });
  const page = await app.visit(author, `/deck?id=${id}`);
  const exportAs = async (name: string) => {
    await button(page, 'Export').click();
    const download = page.waitForEvent('download');
    await page.getByRole('menuitem', { name }).click();
    return (await download).suggestedFilename();
  };

  expect(await exportAs('Anki package')).toBe('Colours.apkg');
  expect(await exportAs('Excel workbook')).toBe('Colours.xlsx');
  await page.getByText('1 card is without its picture').waitFor();
  expect(await page.getByText('holds no pictures').count()).toBe(1);
});
