import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { readPdf } from '../../../../../../packages/render/src/testing/read-pdf';
import { openDatabase } from '../../../platform/database/database';
import { createLog } from '../../../platform/log';
import { readSettings } from '../../../platform/settings';
import { signInAgain } from '../../../testing/accounts';
import { Client } from '../../../testing/client';
import { jobEnded } from '../../../testing/jobs';
import { runCommand, startProcess } from '../../../testing/process';
import { createTestDatabase } from '../../../testing/test-database';

const BACKUP = 'apps/api/src/features/backups/released/0.1.0.backup';
const ROW = 'GenerationJob ';
const released = gunzipSync(readFileSync(BACKUP))
  .toString()
  .split('\n')
  .filter((line) => line.startsWith(ROW))
  .map((line) => JSON.parse(line.slice(ROW.length)));

const warning = {
  code: 'TEXT_SMALL',
  message: 'The text is small on “{x} <b>”.',
  cardIds: ['one'],
  fixes: [{ label: 'Use 100 mm cards', input: { print: { cardWidth: 100 } } }],
};
const TROUBLE = { status: 'FAILED', error: 'It broke off.', warnings: [warning] };

let database;
let server;
let teacher: Client;
beforeAll(async () => {
  database = await createTestDatabase();
  expect(await runCommand(database.settings, 'restore', BACKUP)).toMatchObject({ failed: false });
  // The sample's jobs all went well, so its first is made to have failed.
  const settings = readSettings(database.settings);
  const old = await openDatabase(settings, createLog(settings));
  await old.pool.query(
    'UPDATE "GenerationJob" SET status = $2, error = $3, warnings = $4 WHERE id = $1',
    [released[0].id, TROUBLE.status, TROUBLE.error, JSON.stringify(TROUBLE.warnings)],
  );
  await old.close();
  server = await startProcess(database.settings);
  teacher = await signInAgain(new Client(server.address, undefined, '', 'teacher@example.org'));
});
afterAll(async () => {
  await server.stop();
  await database.drop();
});

const read = (fields: string, { id }) =>
  teacher.ask(`query ($id: ID!) { generationJob(id: $id) { ${fields} } }`, { id });

test('a stored error and warning read as they did', async () => {
  const fields = 'status error warnings { code message cardIds fixes { label input } }';
  expect(await read(fields, released[0])).toEqual(TROUBLE);
});

test.each(released.filter(({ game }) => game === 'bingo'))(
  'a released game of bingo can be called',
  async (old) => {
    const { faces, cards, key } = JSON.parse(old.deal);
    const { bingo } = await read('bingo { cards calls { said { text } answer { text } } }', old);
    const covered = bingo.calls.map(({ said, answer }) => (answer ?? said).text);
    expect(covered).toEqual(key.map((call) => faces[call.at(-1)].text));
    expect(bingo.cards.map((card) => card.map((call) => covered[call - 1]))).toEqual(
      cards.map((card) => card.map((index) => faces[index]?.text)),
    );
  },
);

test.each(released)(
  'a released job of $game keeps its checks, its cards and its pages',
  async (old) => {
    const { faces, cards } = JSON.parse(old.deal);
    const job = await read('checks dealtCards { nodes { faces { text } } }', old);
    expect(job.checks).toEqual(old.checks);
    expect(job.dealtCards.nodes.map((card) => card.faces.map((face) => face?.text))).toEqual(
      cards.map((card) => card.map((index) => faces[index]?.text)),
    );

    const repeated = await teacher.ask(
      'mutation ($id: ID!) { generationJobRepeat(id: $id) { id } }',
      { id: old.id },
    );
    const { downloadUrl, keyUrl } = await jobEnded(teacher, repeated);
    const files = await Promise.all(
      [downloadUrl, keyUrl]
        .filter(Boolean)
        .map(async (url) => readPdf(await teacher.download(url))),
    );
    // The snapshots hold what these jobs printed before they were converted.
    const pages = files.flat().map(({ text }) => text.replace(/\s+/g, ' '));
    // Where a symbol lies on its card is worked out afresh.
    const inAnyOrder = (page) =>
      page
        .match(/\d+|\p{L}+/gu)
        .sort()
        .join(' ');
    expect(old.game === 'symbolMatch' ? pages.map(inAnyOrder) : pages).toMatchSnapshot();
  },
);
