import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { signUp } from '../apps/api/src/testing/client';
import { createDeck, readPairs } from '../apps/api/src/testing/decks';
import { flashcardsOf, print } from '../apps/api/src/testing/jobs';
import { plainPhoto } from '../apps/api/src/testing/pictures';
import { killProcesses, startProcess } from '../apps/api/src/testing/process';
import { readPdf } from '../packages/render/src/testing/read-pdf';

const folder = mkdtempSync(join(tmpdir(), 'deckwright-installed-'));
afterAll(async () => {
  await killProcesses();
  rmSync(folder, { recursive: true });
});

function npm(cwd: string, ...args: string[]) {
  execFileSync(process.execPath, [process.env.npm_execpath!, ...args, '--loglevel=error'], { cwd });
}

test('the packed file, installed elsewhere, serves the app and prints with its fonts', async () => {
  npm('.', 'run', 'package', '--', '--pack-destination', folder);
  const [packed] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', `./${packed}`, '--prefer-offline');

  const command = realpathSync(join(folder, 'node_modules/.bin/deckwright'));
  expect(execFileSync(command, ['--help'], { encoding: 'utf8' })).toContain('reset-password');
  const { address } = await startProcess({ DATA_DIR: join(folder, 'data') }, [], command);
  const teacher = await signUp(address);
  const page = (await teacher.download('/')).toString();
  expect((await teacher.fetch(page.match(/\/_next\/static\/[^"]+\.js/)![0])).status).toBe(200);

  const pairs = [['图书馆 🐈', 'किताब']];
  const deck = await createDeck(teacher, pairs);
  const [front, back] = await readPdf((await print(teacher, flashcardsOf(deck))).bytes);
  expect([front.text, back.text]).toEqual([
    expect.stringContaining('图书馆'),
    expect.stringContaining('किताब'),
  ]);
  expect(await teacher.upload('photo.jpg', await plainPhoto('#808080'))).toMatchObject({
    width: 600,
  });

  const { exportUrl } = await teacher.ask(
    'query ($id: ID!) { deck(id: $id) { exportUrl(format: XLSX) } }',
    deck,
  );
  const { id } = await teacher.upload('list.xlsx', await teacher.download(exportUrl));
  const imported = await teacher.ask(
    'mutation ($id: ID!) { deckImport(input: { title: "Again", fileId: $id }) { deck { id } } }',
    { id },
  );
  expect(await readPairs(teacher, imported.deck.id)).toEqual(pairs);
});
