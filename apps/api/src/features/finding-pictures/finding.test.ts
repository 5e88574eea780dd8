import { beforeAll, expect, test } from '@jest/globals';
import { unzipSync } from 'fflate';
import type { Client } from '../../testing/client';
import { createDeck, UPDATE_CARD } from '../../testing/decks';
import { flashcardsOf, print } from '../../testing/jobs';
import { plainPhoto } from '../../testing/pictures';
import { createSchool } from '../../testing/schools';
import { useTestServer } from '../../testing/test-server';
import { startArasaac } from './testing/arasaac-stand-in';
import { FRENCH, PROPOSE, propose, SEARCH, STORE } from './testing/operations';

const arasaac = await startArasaac();
const server = useTestServer(arasaac.addresses);
let teacher: Client;
let stranger: Client;
beforeAll(async () => {
  [teacher, stranger] = [await server.signUp(), await server.signUp()];
});

const notes = { description: 'A wooden bat', credit: 'Photo: Class 4' };

async function batDeck(author: Client, pictureNotes = notes, input = {}) {
  const { id: pictureId } = await author.upload('bat.jpg', await plainPhoto('brown'));
  const cards = [{ front: { text: 'la batte' }, back: { text: 'a bat', pictureId, pictureNotes } }];
  return {
    ...(await createDeck(author, [], { ...FRENCH, title: 'Sport', cards, ...input })),
    pictureId,
  };
}

async function notesIn(client: Client, id: string) {
  const read =
    'query ($id: ID!) { deck(id: $id) { cards { nodes { back { pictureNotes { description credit } } } } } }';
  return (await client.ask(read, { id })).cards.nodes[0].back.pictureNotes;
}

test('pictures come from the decks that the teacher sees, by the words of both sides', async () => {
  const head = await server.signUp();
  const school = await createSchool(head);
  const colleague = await school.admit(await server.signUp(), 'READER');
  const { id, pictureId } = await batDeck(head, notes, { collectionId: school.collectionId });
  const pairs = [
    ['une batte', 'Bat'],
    ['la chauve-souris', 'bat'],
    ['la bataille', 'battle'],
  ];

  const { keys, pictures } = await propose(colleague, pairs);
  expect(keys).toEqual([`deck:${pictureId}`, 'drawing:🦇', null]);
  expect(pictures[0]).toMatchObject({ deckTitle: 'Sport', picture: { id: pictureId }, notes });
  expect((await colleague.ask(SEARCH, { wish: FRENCH, search: 'batte' })).pictures[0].key).toBe(
    keys[0],
  );

  expect((await propose(stranger, pairs)).keys).toEqual([null, 'drawing:🦇', null]);
  expect(
    JSON.stringify(await stranger.ask(SEARCH, { wish: FRENCH, search: 'batte' })),
  ).not.toContain(pictureId);
  await head.ask('mutation ($id: ID!) { deckDelete(id: $id) { id } }', { id });
  expect((await propose(colleague, pairs)).keys[0]).toBeNull();
});

test('a deck without languages lends its pictures too, whatever its articles', async () => {
  const author = await server.signUp();
  const { pictureId } = await batDeck(author, notes, { frontLanguage: null, backLanguage: null });
  const { keys } = await propose(author, [
    ['une batte', 'bat'],
    ['chauve-souris', 'bat'],
  ]);
  expect(keys).toEqual([`deck:${pictureId}`, 'drawing:🦇']);
});

test('a drawing is stored as a picture, and its credit reaches the PNG files', async () => {
  const [found] = (await propose(teacher, [['le chat', 'cat']])).pictures;
  expect(found.notes).toEqual({ description: 'cat', credit: expect.stringContaining('Twemoji') });
  const { finds } = await teacher.ask(STORE, { keys: [found.key, 'drawing:cat'] });
  expect(finds[1]).toMatchObject({ picture: null, problem: expect.stringContaining('no such') });

  const back = { pictureId: finds[0].picture.id, pictureNotes: found.notes };
  const deck = await createDeck(teacher, [], { cards: [{ front: { text: 'chat' }, back }] });
  const { bytes } = await print(teacher, flashcardsOf(deck, { format: 'PNG' }));
  expect(Buffer.from(unzipSync(bytes)['credits.txt']).toString()).toContain(found.notes.credit);
});

test('ARASAAC is never called until it is switched on', async () => {
  expect(await propose(teacher, [['la jupe', 'skirt']])).toMatchObject({
    keys: [null],
    arasaac: 'NOT_ASKED',
  });
  await teacher.ask(SEARCH, { wish: FRENCH, search: 'skirt' });
  expect((await teacher.ask(STORE, { keys: ['arasaac:4'] })).finds[0].problem).toContain(
    'switched off',
  );
  expect(arasaac.asked).toEqual([]);
});

test('two schools describe one picture each in its own way', async () => {
  const theirs = { description: 'Our new bat', credit: '' };
  const [one, other] = [await batDeck(teacher), await batDeck(await server.signUp(), theirs)];
  expect(other.pictureId).toBe(one.pictureId);
  expect(await notesIn(teacher, one.id)).toEqual(notes);
});

test('notes are kept by copies and archives', async () => {
  const { id } = await batDeck(teacher);
  const copy = await teacher.ask('mutation ($id: ID!) { deckDuplicate(id: $id) { id } }', { id });
  expect(await notesIn(teacher, copy.id)).toEqual(notes);

  const other = await server.signUp();
  const file = await other.upload(
    'Sport.zip',
    await teacher.download(`/downloads/decks/${id}/zip`),
  );
  const { deck } = await other.ask(
    'mutation ($fileId: ID!) { deckImport(input: { fileId: $fileId }) { deck { id } } }',
    { fileId: file.id },
  );
  expect(await notesIn(other, deck.id)).toEqual(notes);
});

test('notes outlast an edit that does not name them, go with their picture, and come back with history', async () => {
  const { id, pictureId, cards } = await batDeck(teacher);
  const edit = (revision: number, back: object) => ({ id: cards[0].id, revision, input: { back } });
  await teacher.ask(UPDATE_CARD, edit(1, { text: 'cricket bat', pictureId }));
  expect(await notesIn(teacher, id)).toEqual(notes);
  const tooLong = { pictureId, pictureNotes: { credit: 'x'.repeat(301) } };
  expect((await teacher.refusal(UPDATE_CARD, edit(2, tooLong))).code).toBe('LIMIT_EXCEEDED');
  await teacher.ask(UPDATE_CARD, edit(2, { text: 'bat', pictureNotes: notes }));
  expect(await notesIn(teacher, id)).toBeNull();
  await teacher.ask('mutation ($id: ID!) { deckRestore(id: $id, version: 1) { id } }', { id });
  expect(await notesIn(teacher, id)).toEqual(notes);
});

test('too many cards are refused at once', async () => {
  const cards = Array(26).fill({ front: 'cat' });
  expect((await teacher.refusal(PROPOSE, { wish: {}, cards })).code).toBe('LIMIT_EXCEEDED');
});
