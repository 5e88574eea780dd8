import { beforeAll, expect, test } from '@jest/globals';
import { readPdf } from '../../../../../../packages/render/src/testing/read-pdf';
import type { Client } from '../../../testing/client';
import { createDeck } from '../../../testing/decks';
import { CREATE_JOB, jobEnded, print } from '../../../testing/jobs';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const PAIRS = 'chat cat,tarte pie,école school,lait milk,table desk'
  .split(',')
  .map((pair) => pair.split(' '));
let teacher: Client;
let deckId: string;
beforeAll(async () => {
  teacher = await server.signUp();
  deckId = (await createDeck(teacher, PAIRS)).id;
});

const PREVIEW = `query ($input: GenerationInput!) { preview(input: $input) {
  pageCount keyPageCount pageSvg(page: 1) onA3: sheetCountWith(print: { paper: A3 })
} }`;
const REPEAT = `mutation ($id: ID!, $print: PrintInput) {
  generationJobRepeat(id: $id, print: $print) { id }
}`;
const DEALT = `query ($id: ID!) { generationJob(id: $id) { dealtCards { nodes { faces { text } } } } }`;

async function dealtBy(job: { id: string }): Promise<(string | null)[][]> {
  const { nodes } = (await teacher.ask(DEALT, job)).dealtCards;
  return nodes.map(({ faces }) => faces.map((face) => face?.text ?? null));
}

test('a test prints its versions for each set, and one sheet of them again', async () => {
  const input = { deckId, game: { test: { kind: 'CHOOSE', versions: 2 } }, sets: 2, seed: 'a' };
  expect(await teacher.ask(PREVIEW, { input })).toMatchObject({
    pageCount: 4,
    keyPageCount: 1,
    pageSvg: expect.stringMatching(/^<svg/),
    onA3: 4,
  });
  const job = await print(teacher, input);
  const pages = await readPdf(job.bytes);
  const questions = await dealtBy(job);
  expect(questions.map((question) => question.length)).toEqual(Array(10).fill(5));
  const words = new RegExp(`(?<!\\p{L})(?:${PAIRS.flat().join('|')})(?!\\p{L})`, 'gu');
  expect(pages.slice(0, 2).flatMap(({ text }) => text.match(words))).toEqual(questions.flat());
  expect((await readPdf(await teacher.download(job.keyUrl)))[0].text).toContain('Version B');

  const again = await teacher.ask(REPEAT, { id: job.id, print: { sheets: [4] } });
  const sheets = await readPdf(
    await teacher.download((await jobEnded(teacher, again)).downloadUrl),
  );
  expect(sheets.map(({ text }) => text)).toEqual([pages[1].text]);
});

test.each(['wordSearch', 'crossword'])('a %s gives every row of its grid', async (name) => {
  const job = await print(teacher, { deckId, game: { [name]: {} }, seed: 'a' });
  const grid = await dealtBy(job);
  expect(grid.length).toBeGreaterThan(3);
  expect(grid.flat()).toContain('É');
  expect(grid.flat().includes(null)).toBe(name === 'crossword');
  expect(job).toMatchObject({ warnings: [], keyUrl: expect.any(String) });
});

test('a worksheet has no cards to make PNG files of', async () => {
  const input = { deckId, game: { wordList: {} }, format: 'PNG' };
  await expect(teacher.ask(CREATE_JOB, { input })).rejects.toThrow(/PNG/);
});
