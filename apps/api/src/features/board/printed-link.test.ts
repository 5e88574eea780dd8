import { beforeAll, expect, test } from '@jest/globals';
import jsQR from 'jsqr';
import { readPdf } from '../../../../../packages/render/src/testing/read-pdf';
import type { Client } from '../../testing/client';
import { createDeck } from '../../testing/decks';
import { CREATE_JOB, flashcardsOf, jobEnded, print, READ_JOB } from '../../testing/jobs';
import { createLink } from '../../testing/links';
import { createSchool } from '../../testing/schools';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const PAIRS = 'chat cat,tarte pie,école school,lait milk,table desk'
  .split(',')
  .map((pair) => pair.split(' '));
const REPEAT = `mutation ($id: ID!, $print: PrintInput) {
  generationJobRepeat(id: $id, print: $print) { id }
}`;
const REVOKE = 'mutation ($id: ID!) { deckLinkRevoke(id: $id) }';

let teacher: Client;
let reader: Client;
let deck;
let link;
beforeAll(async () => {
  teacher = await server.signUp();
  const school = await createSchool(teacher);
  reader = await school.admit(await server.signUp(), 'READER');
  deck = await createDeck(teacher, PAIRS, { collectionId: school.collectionId });
  link = await createLink(teacher, deck.id);
});

/** What a scanner reads from the top half of the first page, copied at 150 DPI in a pale grey. */
async function scanned(pdf: Uint8Array) {
  const [page] = await readPdf(pdf);
  const { data, width, height } = await page.pixels(6);
  const rows = height >> 1;
  const copy = new Uint8ClampedArray(4 * width * rows);
  for (let at = 0; at < copy.length; at += 4) {
    copy[at] = copy[at + 1] = copy[at + 2] = 80 + 0.6 * data[at + 1];
  }
  return jsQR(copy, width, rows, { inversionAttempts: 'dontInvert' })?.data;
}

test.each(['wordList', 'test', 'wordSearch', 'crossword'])(
  'a %s carries the code, and its key does not',
  async (name) => {
    const input = { deckId: deck.id, game: { [name]: {} }, seed: 'a' };
    const job = await print(teacher, { ...input, print: { linkId: link.id } });
    expect(await scanned(job.bytes)).toBe(link.url);
    if (job.keyUrl) expect(await scanned(await teacher.download(job.keyUrl))).toBeUndefined();
  },
);

test('flashcards end with a card for the code, which a reprint keeps until asked', async () => {
  const { id: linkId, url } = await createLink(teacher, deck.id);
  const job = await print(teacher, flashcardsOf(deck, { print: { linkId, cardSize: 'MINI' } }));
  expect(await scanned(job.bytes)).toBe(url);
  expect((await readPdf(job.bytes))[0].text).toMatch(/table\s+Scan to practise\s+French/);

  await teacher.ask(REVOKE, { id: linkId });
  async function reprinted(changes?: object) {
    const again = await teacher.ask(REPEAT, { id: job.id, print: changes });
    return scanned(await teacher.download((await jobEnded(teacher, again)).downloadUrl));
  }
  expect(await reprinted()).toBe(url);
  expect(await reprinted({ paper: 'LETTER' })).toBe(url);
  expect(await reprinted({ linkId: link.id })).toBe(link.url);
  expect(await reprinted({ linkId: null })).toBeUndefined();
});

test('only an open link of that deck prints, for those who may see links, and on cards that hold it', async () => {
  const ended = await createLink(teacher, deck.id);
  await teacher.ask(REVOKE, ended);
  const other = await createLink(teacher, (await createDeck(teacher, PAIRS)).id);
  const ask = (who: Client, print: object) =>
    who.ask(CREATE_JOB, { input: flashcardsOf(deck, { print }) });
  for (const linkId of [ended.id, other.id, link.token, '']) {
    await expect(ask(teacher, { linkId })).rejects.toThrow(/link for the QR code/);
  }
  await expect(ask(reader, { linkId: link.id })).rejects.toThrow(/link for the QR code/);
  const { id } = await ask(reader, {});
  await expect(reader.ask(REPEAT, { id, print: { linkId: link.id } })).rejects.toThrow(/QR code/);
  await expect(ask(teacher, { linkId: link.id, cardWidth: 25, cardHeight: 25 })).rejects.toThrow(
    /too small/,
  );
});

test('a print with a code is closed to those who may not see the link', async () => {
  const options = { seed: 'with-a-code', print: { linkId: link.id } };
  const job = await print(teacher, flashcardsOf(deck, options));
  const memory = await print(teacher, { ...options, deckId: deck.id, game: { memory: {} } });
  await expect(reader.ask(READ_JOB, job)).rejects.toThrow();
  expect((await reader.fetch(job.downloadUrl)).status).toBe(404);
  const list = `query ($id: ID) { generationJobs(deckId: $id, seed: "with-a-code") { nodes { id } } }`;
  for (const id of [deck.id, null]) {
    expect((await reader.ask(list, { id })).nodes).toEqual([{ id: memory.id }]);
  }
});
