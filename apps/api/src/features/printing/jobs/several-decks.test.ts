import { beforeAll, expect, test } from '@jest/globals';
import { readPdf } from '../../../../../../packages/render/src/testing/read-pdf';
import type { Client } from '../../../testing/client';
import { createDeck } from '../../../testing/decks';
import { CREATE_JOB, jobEnded, print, READ_JOB } from '../../../testing/jobs';
import { ADD_PRINT, createLink } from '../../../testing/links';
import { createSchool } from '../../../testing/schools';
import { useTestServer } from '../../../testing/test-server';
import { discardDecks, sweepDecks } from '../../drafts/sweep-decks';

const server = useTestServer();
let teacher: Client;
let colleague: Client;
let collectionId: string;
beforeAll(async () => {
  teacher = await server.signUp();
  const school = await createSchool(teacher);
  collectionId = school.collectionId;
  colleague = await school.admit(await server.signUp(), 'TEACHER');
});

async function units(...titles: string[]): Promise<string[]> {
  const ids = [];
  for (const title of titles) {
    const pairs = [1, 2].map((n) => [`q${title}${n}`, `a${title}${n}`]);
    ids.push((await createDeck(teacher, [...pairs, ['oui', 'yes']], { title, collectionId })).id);
  }
  return ids;
}

const game = { flashcards: {} };
const JOB = `query ($id: ID!) { generationJob(id: $id) {
  title deckId deckIds eachDeck hints cardCount dealtCards { totalCount }
} }`;
const REPEAT = `mutation ($id: ID!, $print: PrintInput) {
  generationJobRepeat(id: $id, print: $print) { id }
}`;
const codeOf = async (client: Client, query: string, variables: object) =>
  (await client.send(query, variables)).errors?.[0].extensions.code;

test('decks print as one in the order given, unless one has changed since the preview', async () => {
  const [a, b] = await units('A', 'B');
  const input = { deckIds: [b, a, b], game, hints: 'NONE' };
  const preview = 'query ($input: GenerationInput!) { preview(input: $input) { deckVersion } }';
  const { deckVersion } = await teacher.ask(preview, { input });
  const job = await print(teacher, { ...input, deckVersion });
  expect(await teacher.ask(JOB, { id: job.id })).toMatchObject({
    ...{ title: 'B + A', deckId: null, deckIds: [b, a], eachDeck: false },
    ...{ hints: 'NONE', cardCount: 5 },
  });
  await teacher.ask(`mutation { deckUpdate(id: "${a}", input: { title: "Z" }) { id } }`);
  expect(await codeOf(teacher, CREATE_JOB, { input: { ...input, deckVersion } })).toBe('CONFLICT');
});

test('a pack is one file and one key, and prints a sheet again from what is stored', async () => {
  const deckIds = await units('A', 'B', 'C');
  const job = await print(teacher, { deckIds, eachDeck: true, game: { test: {} } });
  const unitsIn = async (bytes: Uint8Array) =>
    (await readPdf(bytes)).map(({ text }) => /[qa]([A-C])1/.exec(text)?.[1]);
  expect(await unitsIn(job.bytes)).toEqual(['A', 'B', 'C']);
  expect(await unitsIn(await teacher.download(job.keyUrl))).toEqual(['A', 'B', 'C']);

  const again = await jobEnded(
    colleague,
    await colleague.ask(REPEAT, { id: job.id, print: { sheets: [2] } }),
  );
  expect(await unitsIn(await colleague.download(again.downloadUrl))).toEqual(['B']);
  const same = await colleague.ask(REPEAT, { id: job.id });
  for (const { id } of [again, same]) {
    expect(await teacher.ask(JOB, { id })).toMatchObject({
      ...{ deckIds, eachDeck: true },
      dealtCards: { totalCount: 9 },
    });
  }
});

test('a print follows each of its decks: moved, binned, brought back and erased', async () => {
  const [a, b] = await units('A', 'B');
  const { id, seed } = await print(colleague, { deckIds: [a, b], game });
  async function isSeenBy(client: Client): Promise<boolean> {
    const lists = [`deckId: "${a}"`, `seed: "${seed}"`].map((filter) =>
      client.ask(`{ generationJobs(${filter}) { totalCount } }`),
    );
    const isSeen = !(await codeOf(client, READ_JOB, { id }));
    expect(await Promise.all(lists)).toEqual(Array(2).fill({ totalCount: Number(isSeen) }));
    return isSeen;
  }
  const seenBy = () => Promise.all([teacher, colleague].map(isSeenBy));
  const change = (mutation: string) => teacher.ask(`mutation { ${mutation}(id: "${b}") { id } }`);

  expect(await seenBy()).toEqual([true, true]);
  await change('deckMove');
  expect(await seenBy()).toEqual([true, false]);
  await change('deckDelete');
  expect(await seenBy()).toEqual([false, false]);
  await change('deckUndelete');
  expect(await seenBy()).toEqual([true, false]);

  const { db } = server.services;
  await discardDecks(db, { id: b });
  expect(await seenBy()).toEqual([false, false]);
  await sweepDecks(server.services);
  expect(await db.deck.count({ where: { id: b } })).toBe(0);
  expect(await db.generationJob.count({ where: { id } })).toBe(0);
});

test('a link neither hands out nor is printed on a print that has another deck’s cards', async () => {
  const deckIds = await units('A', 'B');
  const link = await createLink(teacher, deckIds[0]);
  const job = await print(teacher, { deckIds, game });
  expect(await codeOf(teacher, ADD_PRINT, { id: link.id, jobId: job.id })).toBe('BAD_USER_INPUT');
  const input = { deckIds, game, print: { linkId: link.id } };
  expect(await codeOf(teacher, CREATE_JOB, { input })).toBe('BAD_USER_INPUT');
});

test('what cannot be one print is refused', async () => {
  const deckIds = await units('A', 'B');
  const refusal = (input: object) => codeOf(teacher, CREATE_JOB, { input: { game, ...input } });
  expect(await refusal({ deckIds: [] })).toBe('BAD_USER_INPUT');
  expect(await refusal({ deckIds, deckId: deckIds[0] })).toBe('BAD_USER_INPUT');
  expect(await refusal({ deckIds, eachDeck: true, format: 'PNG' })).toBe('BAD_USER_INPUT');
  expect(await refusal({ deckIds: [...Array(101).keys()].map(String) })).toBe('LIMIT_EXCEEDED');
  for (const data of [{ cardCount: 10_001 }, { cardCount: 3, textBytes: 13 * 2 ** 20 }]) {
    await server.services.db.deck.updateMany({ where: { id: { in: deckIds } }, data });
    expect(await refusal({ deckIds })).toBe('LIMIT_EXCEEDED');
  }
});
