import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../../testing/client';
import { useTestServer } from '../../testing/test-server';
import { startArasaac } from './testing/arasaac-stand-in';
import { FRENCH, propose, SEARCH, STORE } from './testing/operations';

const arasaac = await startArasaac();
const elsewhere = await startArasaac();
const server = useTestServer({ ARASAAC: 'on', ...arasaac.addresses });
let teacher: Client;
beforeAll(async () => {
  teacher = await server.signUp();
});

const PAIRS = [
  ['le chat', 'cat'],
  ['le pull', 'a jumper'],
  ['la jupe', 'skirt'],
];

test('a pictogram that both sides name fills a gap, and only those cards’ words are sent', async () => {
  const sentence = ['Marie porte une jupe rouge à pois.', 'Marie wears a red skirt with spots.'];
  const { keys, pictures, arasaac: outcome } = await propose(teacher, [...PAIRS, sentence]);
  expect([outcome, ...keys]).toEqual(['ANSWERED', 'drawing:🐈', 'arasaac:3', 'arasaac:4', null]);
  expect(pictures[1]).toMatchObject({
    previewUrl: expect.stringMatching(/^data:image\/png/),
    notes: { description: 'jumper', credit: expect.stringMatching(/Sergio Palao.*CC BY-NC-SA/) },
  });
  const words = arasaac.asked.flatMap((path) => path.split('search/')[1] ?? []);
  expect(words.sort()).toEqual(['jumper', 'jupe', 'pull', 'skirt']);
});

test('with one side, a word of two meanings gets nothing, nor does a violent one', async () => {
  const { keys } = await propose(teacher, [['jumper'], ['glue stick'], ['coup'], ['punch']], {
    frontLanguage: 'en',
  });
  expect(keys).toEqual([null, 'arasaac:1', null, null]);
});

test('a search offers whole names first', async () => {
  const { pictures } = await teacher.ask(SEARCH, { wish: FRENCH, search: 'skirt' });
  expect(
    pictures.filter(({ source }) => source === 'ARASAAC').map(({ notes }) => notes.description),
  ).toEqual(['skirt', 'skirting board']);
});

test('a request can keep its words from ARASAAC', async () => {
  await propose(teacher, PAIRS, { ...FRENCH, mayAskArasaac: false });
  expect(arasaac.asked).toEqual([]);
});

const [LIST, PICTURE] = [/search\/jumper/, /\/3_/];
const png = { 'content-type': 'image/png' };

test.each([
  ['an error', LIST, (response) => response.writeHead(500).end('[]'), 'FAILED'],
  ['a page in place of a list', LIST, (response) => response.end('<html>'), 'FAILED'],
  ['a list of something else', LIST, (response) => response.end('[{"_id":"../3"}]'), 'FAILED'],
  ['a huge list', LIST, (response) => response.write(' '.repeat(3e6)), 'FAILED'],
  ['a broken connection', LIST, (response) => response.destroy(), 'FAILED'],
  [
    'a page in place of a picture',
    PICTURE,
    (response) => response.writeHead(200, png).end('<html>'),
    'FAILED',
  ],
  [
    'a huge picture',
    PICTURE,
    (response) => response.writeHead(200, png).write(Buffer.alloc(1e6)),
    'FAILED',
  ],
  [
    'a redirect',
    PICTURE,
    (response) =>
      response
        .writeHead(302, { location: `${elsewhere.address}/static/pictograms/3/3_300.png` })
        .end(),
    'FAILED',
  ],
  ['an answer that never ends', LIST, (response) => response.write('['), 'TOO_SLOW'],
])('%s is reported, and spoils no other proposal', async (_, path, answer, outcome) => {
  arasaac.fault = { path, answer };
  expect(await propose(teacher, PAIRS)).toMatchObject({
    arasaac: outcome,
    keys: ['drawing:🐈', null, 'arasaac:4'],
  });
  expect(elsewhere.asked).toEqual([]);
});

test('pictograms are stored at full size, each on its own', async () => {
  const damaged = Buffer.from('\x89PNG and no more', 'latin1');
  arasaac.fault = {
    path: PICTURE,
    answer: (response) => response.writeHead(200, png).end(damaged),
  };
  const { finds } = await teacher.ask(STORE, { keys: ['arasaac:3', 'arasaac:4'] });
  expect(finds).toMatchObject([
    { picture: null, problem: expect.any(String) },
    { picture: { width: 600 }, problem: null },
  ]);
});
