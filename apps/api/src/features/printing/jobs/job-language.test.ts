import { beforeAll, expect, test } from '@jest/globals';
import { readPdf } from '../../../../../../packages/render/src/testing/read-pdf';
import type { Client } from '../../../testing/client';
import { CREATE_JOB, jobEnded, print } from '../../../testing/jobs';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let teacher: Client;
beforeAll(async () => void (teacher = await server.signUp()));

const PSEUDO = { 'accept-language': 'en-XA' };
const input = {
  game: { bingo: { kind: 'BALL_75', cardCount: 2 } },
  print: { cardSize: 'SQUARE_L' },
};

test('one job is worded for each reader in their own language', async () => {
  const { id, keyUrl } = await print(teacher, input);
  const query = `{ generationJob(id: "${id}") { title checks warnings { message fixes { label } } } }`;
  async function sentences(headers = {}) {
    const { data } = await (await teacher.post('/graphql', { query }, headers)).json();
    const { title, checks, warnings } = data.generationJob;
    const disposition = (await teacher.fetch(keyUrl, { headers })).headers.get(
      'content-disposition',
    )!;
    const fileName = decodeURIComponent(disposition).match(/([^"']+)\.pdf"?$/)![1];
    return [title, fileName, checks[0], warnings[0].message, warnings[0].fixes[0].label];
  }
  expect((await sentences()).slice(0, 2)).toEqual(['75-ball bingo', '75-ball bingo - key']);
  for (const sentence of await sentences(PSEUDO)) expect(sentence).toMatch(/^[^a-z]+$/);
});

test.each([
  [{}, 'en-XA', 'Šĥééţ'],
  [PSEUDO, 'en-US', 'Sheet'],
  [PSEUDO, 'cy', 'Šĥééţ'],
  [{}, 'de-CH', 'Blatt'],
])('asked with %j, the language %s prints “%s”', async (headers, language, word) => {
  const variables = { input: { ...input, print: { language } } };
  const made = await teacher.post('/graphql', { query: CREATE_JOB, variables }, headers);
  const job = await jobEnded(teacher, (await made.json()).data.generationJobCreate);
  const [page] = await readPdf(await teacher.download(job.downloadUrl));
  expect(page.text).toContain(word);
});

test('the paper keeps the language in which it was first asked for', async () => {
  const made = await teacher.post('/graphql', { query: CREATE_JOB, variables: { input } }, PSEUDO);
  const job = (await made.json()).data.generationJobCreate;
  const repeat =
    'mutation ($id: ID!) { generationJobRepeat(id: $id, print: { sheets: [1] }) { id } }';
  for (const asked of [job, await teacher.ask(repeat, job)]) {
    const [page] = await readPdf(
      await teacher.download((await jobEnded(teacher, asked)).downloadUrl),
    );
    expect(page.text).toContain('Šĥééţ');
  }
});
