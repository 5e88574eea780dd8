import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { signInAgain } from '../apps/api/src/testing/accounts';
import { Client, signUp } from '../apps/api/src/testing/client';
import { CHANGE_CARDS, createDeck, readPairs } from '../apps/api/src/testing/decks';
import { flashcardsOf, print } from '../apps/api/src/testing/jobs';
import { plainPhoto } from '../apps/api/src/testing/pictures';
import { runCommand, startProcess } from '../apps/api/src/testing/process';
import { createSchool } from '../apps/api/src/testing/schools';
import { useDatabases } from './databases';

const databases = useDatabases();
const refused = (reason: RegExp) => ({ failed: true, output: expect.stringMatching(reason) });

const EVERYTHING = `{ decks { nodes {
  id title updatedAt collection { title school { name members { role email } } }
  cards { nodes { id revision position front { text picture { id } } back { text } } }
  history { nodes { summary createdAt edits { before { front { text } } } } }
} } }`;

test.each([
  ['embedded', 'server'],
  ['server', 'embedded'],
] as const)(
  'a backup taken while the %s database is in use restores into the %s one',
  async (from, to) => {
    const [source, target] = [await databases.create(from), await databases.create(to)];
    const teacher = await signUp((await startProcess(source)).address);
    const { collectionId } = await createSchool(teacher);
    const picture = await teacher.upload('photo.jpg', await plainPhoto('#123456'));
    const deck = await createDeck(teacher, [['学校 🐈', 'two\r\nlines "quoted" \\']], {
      collectionId,
    });
    await teacher.ask(CHANGE_CARDS, {
      deckId: deck.id,
      changes: [{ add: { front: { pictureId: picture.id } } }],
    });
    await createDeck(teacher, [['line\u2028separator', 'sha256 ']]);
    const job = await print(teacher, flashcardsOf(deck));

    const file = join(source.DATA_DIR, 'school.backup');
    expect(await runCommand(source, 'backup', file)).toMatchObject({ failed: false });
    expect(gunzipSync(readFileSync(file)).includes(teacher.token!)).toBe(false);
    expect(await runCommand(source, 'restore', file)).toEqual(refused(/not empty/));
    expect(await runCommand(target, 'restore', file)).toMatchObject({ failed: false });

    const restored = await signInAgain(teacher.at((await startProcess(target)).address));
    expect(await restored.ask(EVERYTHING)).toEqual(await teacher.ask(EVERYTHING));
    expect((await restored.download(picture.url)).equals(await teacher.download(picture.url))).toBe(
      true,
    );
    expect((await restored.download(job.downloadUrl)).equals(job.bytes)).toBe(true);
  },
);

test('a damaged backup is refused, and leaves the database ready for a whole one', async () => {
  const [source, target] = [await databases.create('server'), await databases.create('embedded')];
  const teacher = await signUp((await startProcess(source)).address);
  const deck = await createDeck(teacher, [['chien', 'dog']]);
  const [file, damaged] = ['whole', 'damaged'].map((name) => join(source.DATA_DIR, name));
  await runCommand(source, 'backup', file);

  const running = await startProcess(target);
  const bytes = readFileSync(file);
  const text = gunzipSync(bytes).toString();
  for (const content of [
    bytes.subarray(0, -20),
    bytes.map((byte, index) => (index === 300 ? byte ^ 1 : byte)),
    gzipSync(text.replace('chien', 'chine')),
    gzipSync(text.slice(0, text.lastIndexOf('sha256'))),
    'word,meaning',
    '',
  ]) {
    writeFileSync(damaged, content);
    expect(await runCommand(target, 'restore', damaged)).toEqual(refused(/is damaged/));
  }
  expect(await runCommand(target, 'restore', `${file}.missing`)).toEqual(refused(/^Cannot read/));

  expect(await runCommand(target, 'restore', file)).toMatchObject({ failed: false });
  expect(await readPairs(await signInAgain(teacher.at(running.address)), deck.id)).toEqual([
    ['chien', 'dog'],
  ]);
  expect(await (await signUp(running.address)).ask('{ viewer { isOperator } }')).toEqual({
    isOperator: false,
  });
});

test('reset-password works through a running embedded server, and without one', async () => {
  const settings = await databases.create('embedded');
  const server = await startProcess(settings);
  const { email } = await signUp(server.address);
  const command = { name: 'reset-password', argument: email };
  expect((await new Client(server.address, 'a-guess').post('/control', command)).status).toBe(404);

  expect((await runCommand(settings, 'reset-password', email)).output).toContain(
    `${server.address}/reset-password/?token=`,
  );
  expect(await runCommand(settings, 'reset-password', 'nobody@example.org')).toEqual(
    refused(/^No account/),
  );
  await server.stop('SIGKILL');
  expect((await runCommand(settings, 'reset-password', email)).output).toContain(
    '/reset-password/?token=',
  );
});

test.each([
  [{ PORT: 'eighty' }, [], /^PORT: /],
  [{ SIGN_UP: 'yes' }, [], /^SIGN_UP: /],
  [{ PUBLIC_URL: 'decks.example.org' }, [], /^PUBLIC_URL: /],
  [{ DATABASE_URL: 'mysql://localhost/decks' }, [], /^DATABASE_URL: /],
  [{ DATA_DIR: 'package.json/data' }, [], /^DATA_DIR: /],
  [{}, ['worker'], /^DATABASE_URL: /],
  [{}, ['backup', 'never-written'], /^There is no database/],
  [{}, ['bakup'], /^That is not a command/],
])('%j %j is refused by name', async (settings, args, reason) => {
  expect(
    await runCommand({ ...(await databases.create('embedded')), ...settings }, ...args),
  ).toEqual(refused(reason));
});
