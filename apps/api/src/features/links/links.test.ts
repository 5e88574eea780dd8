import { beforeAll, describe, expect, test } from '@jest/globals';
import type { Client } from '../../testing/client';
import { createDeck, numberedPairs, UPDATE_CARD } from '../../testing/decks';
import { print } from '../../testing/jobs';
import { ADD_PRINT, createLink, LINKED_DECK } from '../../testing/links';
import { plainPhoto } from '../../testing/pictures';
import { createSchool, REMOVE_MEMBER } from '../../testing/schools';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer({ TRUST_PROXY: '1' });
let admin: Client;
beforeAll(async () => {
  admin = await server.signUp('Head');
});

const get = (path: string, token: string, address = '192.0.2.1') =>
  server.nobody.fetch(path, { headers: { 'x-link': token, 'x-forwarded-for': address } });

async function answerTo(token: string) {
  const response = await get('/links/deck', token);
  return { status: response.status, body: await response.json() };
}

test('a link shows the deck as it now is, and nothing about its people', async () => {
  const deck = await createDeck(admin, [['un', 'one']], { frontLanguage: 'fr' });
  const link = await createLink(admin, deck.id);
  expect(link.url).toBe(`${server.nobody.address}/practice/#${link.token}`);
  await answerTo(link.token);
  const { id } = deck.cards[0];
  await admin.ask(UPDATE_CARD, { id, revision: 1, input: { front: { html: 'un<b>e</b>' } } });

  const response = await get('/links/deck', link.token);
  expect(response.headers.get('set-cookie')).toBeNull();
  expect(response.headers.get('x-robots-tag')).toContain('noindex');
  const blank = { hint: '', picture: null };
  expect(await response.json()).toEqual({
    id: link.id,
    title: 'French',
    frontLanguage: 'fr',
    backLanguage: null,
    cardCount: 1,
    cards: [
      { id, front: { ...blank, text: 'une', html: 'un<b>e</b>' }, back: { ...blank, text: 'one' } },
    ],
    prints: [],
  });
  expect((await server.nobody.ask(LINKED_DECK, link)).cards[0].front.html).toBe('un<b>e</b>');
});

test('a large deck starts with its first cards, and has the rest at a second address', async () => {
  const link = await createLink(admin, (await createDeck(admin, numberedPairs(150))).id);
  const { body } = await answerTo(link.token);
  const all = await (await get('/links/cards', link.token)).json();
  expect([body.cardCount, all.length]).toEqual([150, 150]);
  expect(body.cards).toEqual(all.slice(0, 100));
  const headers = { 'x-link': link.token, 'accept-encoding': 'identity' };
  const plain = await server.nobody.fetch('/links/cards', { headers });
  expect([plain.headers.get('content-encoding'), await plain.json()]).toEqual([null, all]);
});

test('a picture opens while it is on a card, at an address without the secret', async () => {
  const { id: pictureId } = await admin.upload('a.jpg', await plainPhoto('red'));
  const deck = await createDeck(admin, [], { cards: [{ front: { pictureId } }] });
  const link = await createLink(admin, deck.id);
  const { url } = (await server.nobody.ask(LINKED_DECK, link)).cards[0].front.picture;
  expect(url).not.toContain(link.token);
  expect((await server.nobody.fetch(url)).headers.get('content-type')).toBe('image/jpeg');
  await admin.ask(`mutation { cardRemove(id: "${deck.cards[0].id}") }`);
  expect((await server.nobody.fetch(url)).status).toBe(404);
});

test('a link draws the formulas of its deck, and no others', async () => {
  const deck = await createDeck(admin, [], { cards: [{ front: { html: '<tex>x^2</tex>' } }] });
  const { token } = await createLink(admin, deck.id);
  const response = await server.nobody.post(
    '/links/formulas',
    { tex: ['y^2', 'x^2'] },
    { 'x-link': token },
  );
  expect(await response.json()).toMatchObject([
    { inline: null },
    { inline: { path: expect.stringMatching(/^M/) } },
  ]);
});

test('an answer has each formula once, and only as many as fit', async () => {
  const tex = Array.from({ length: 12 }, (_, n) => `${'8+'.repeat(100)}${n}`);
  const cards = tex.map((source) => ({ front: { html: `<tex>${source}</tex>` } }));
  const { token } = await createLink(admin, (await createDeck(admin, [], { cards })).id);
  const ask = (tex: string[]) =>
    server.nobody.post('/links/formulas', { tex }, { 'x-link': token });
  expect((await ask([tex[0], tex[0]])).status).toBe(400);
  const first = await (await ask(tex)).json();
  expect(first.length).toBeLessThan(tex.length);
  expect(first.at(-1).inline.path).toMatch(/^M/);
});

test('a link hands out no print with the code of another', async () => {
  const deck = await createDeck(admin, numberedPairs(4));
  const [own, other] = [await createLink(admin, deck.id), await createLink(admin, deck.id)];
  const input = { deckId: deck.id, game: { test: {} }, print: { linkId: own.id } };
  const { id: jobId } = await print(admin, input);
  await expect(admin.ask(ADD_PRINT, { id: other.id, jobId })).rejects.toThrow(/another link/);
  expect((await admin.ask(ADD_PRINT, { id: own.id, jobId })).prints).toHaveLength(1);
  expect((await admin.ask(ADD_PRINT, { id: other.id, jobId, file: 'KEY' })).prints).toHaveLength(1);
});

test('prints are handed out one file at a time, and only those of its deck', async () => {
  const [deck, other] = [
    await createDeck(admin, numberedPairs(4)),
    await createDeck(admin, numberedPairs(4)),
  ];
  const job = await print(admin, { deckId: deck.id, game: { loop: {} } });
  const link = await createLink(admin, deck.id);
  const printsOf = async () => (await answerTo(link.token)).body.prints;
  const file = { id: link.id, jobId: job.id };
  await Promise.all([admin.ask(ADD_PRINT, file), admin.ask(ADD_PRINT, file)]);
  const [cards, ...others] = await printsOf();
  expect([cards.name, others]).toEqual(['French - loop cards', []]);
  expect(await server.nobody.download(cards.url)).toEqual(job.bytes);

  await admin.ask(ADD_PRINT, { ...file, file: 'KEY' });
  expect(await server.nobody.download((await printsOf())[1].url)).toEqual(
    await admin.download(job.keyUrl),
  );
  await admin.ask(`mutation { deckLinkRemovePrint(id: "${link.id}", jobId: "${job.id}") { id } }`);
  expect((await server.nobody.fetch(cards.url)).status).toBe(404);

  const otherLink = await createLink(admin, other.id);
  expect((await admin.refusal(ADD_PRINT, { ...file, id: otherLink.id })).message).toContain(
    'another deck',
  );
  const [key] = await printsOf();
  expect((await server.nobody.fetch(key.url.replace(link.id, otherLink.id))).status).toBe(404);
});

describe('an ended link looks like one that never was', () => {
  const role = ({ school, maker }, name) =>
    admin.ask(
      `mutation { memberSetRole(schoolId: "${school.id}", userId: "${maker.id}", role: ${name}) { id } }`,
    );
  const move = ({ deck }, to) =>
    admin.ask(
      `mutation { deckMove(id: "${deck.id}", collectionId: ${JSON.stringify(to)}) { id } }`,
    );
  const allow = ({ school }, allowed) =>
    admin.ask(`mutation { schoolAllowLinks(id: "${school.id}", allowed: ${allowed}) { id } }`);
  const nothing = () => undefined;

  test.each([
    [
      'revoked',
      ({ link }) => admin.ask(`mutation { deckLinkRevoke(id: "${link.id}") }`),
      nothing,
      404,
    ],
    [
      'expired',
      ({ link }) =>
        server.services.db.deckLink.update({
          where: { id: link.id },
          data: { expiresAt: new Date(0) },
        }),
      ({ link, maker }) => maker.refusal(`mutation { deckLinkSetEnd(id: "${link.id}") { id } }`),
      404,
    ],
    [
      'its maker left',
      ({ school, maker }) => admin.ask(REMOVE_MEMBER, { schoolId: school.id, userId: maker.id }),
      ({ school, maker }) => school.admit(maker, 'TEACHER'),
      404,
    ],
    ['its maker became a reader', (s) => role(s, 'READER'), (s) => role(s, 'TEACHER'), 404],
    ['its deck left the school', (s) => move(s, null), (s) => move(s, s.school.collectionId), 404],
    [
      'its deck is in the bin',
      ({ deck }) => admin.ask(`mutation { deckDelete(id: "${deck.id}") { id } }`),
      ({ deck }) => admin.ask(`mutation { deckUndelete(id: "${deck.id}") { id } }`),
      200,
    ],
    ['links are off', (s) => allow(s, false), (s) => allow(s, true), 200],
  ])('%s', async (_how, end, undo, statusAfterwards) => {
    const school = await createSchool(admin);
    const maker = await school.admit(await server.signUp(), 'TEACHER');
    const { id: pictureId } = await maker.upload('a.jpg', await plainPhoto('blue'));
    const deck = await createDeck(maker, [], {
      collectionId: school.collectionId,
      cards: [{ front: { pictureId } }],
    });
    const link = await createLink(maker, deck.id);
    const { url } = (await server.nobody.ask(LINKED_DECK, link)).cards[0].front.picture;
    const scene = { school, maker, deck, link };

    await end(scene);
    const never = 'f'.repeat(32);
    expect(await answerTo(link.token)).toEqual(await answerTo(never));
    expect(await server.nobody.refusal(LINKED_DECK, link)).toEqual(
      await server.nobody.refusal(LINKED_DECK, { token: never }),
    );
    expect((await server.nobody.fetch(url)).status).toBe(404);
    await undo(scene);
    expect((await answerTo(link.token)).status).toBe(statusAfterwards);
  });
});

test('a private deck keeps its link when its author gives it to their school, unless links are off there', async () => {
  const school = await createSchool(admin);
  const deck = await createDeck(admin, [['un', 'one']]);
  const link = await createLink(admin, deck.id);
  await admin.ask(
    `mutation { deckMove(id: "${deck.id}", collectionId: "${school.collectionId}") { id } }`,
  );
  expect((await answerTo(link.token)).status).toBe(200);
  await admin.ask(`mutation { schoolAllowLinks(id: "${school.id}", allowed: false) { id } }`);
  await expect(createLink(admin, deck.id)).rejects.toThrow('turned links off');
  await expect(
    createLink(admin, (await createDeck(admin)).id, '2020-01-01T00:00:00Z'),
  ).rejects.toThrow('already passed');
});

test('guessing stops an address from trying more links, but not from opening real ones', async () => {
  const link = await createLink(admin, (await createDeck(admin, [['un', 'one']])).id);
  const status = async (token, address = '192.0.2.7') =>
    (await get('/links/deck', token, address)).status;
  const guess = (number) => String(number).padStart(32, '0');
  for (let number = 0; number < 120; number++) expect(await status(guess(0))).toBe(404);
  for (let number = 1; number < 100; number++) expect(await status(guess(number))).toBe(404);
  expect(await status(guess(100))).toBe(429);
  expect(await status(link.token)).toBe(200);
  expect(await status(guess(100), '192.0.2.8')).toBe(404);
});
