import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../../testing/client';
import { createDeck } from '../../testing/decks';
import { createSchool } from '../../testing/schools';
import { useTestServer } from '../../testing/test-server';
import { upgradeFirstRelease } from '../../testing/upgrade';
import { MOST_CARDS_TO_LIST } from './search-few-decks';

const server = useTestServer();

const IN_ORDER = [
  'apples',
  'Écoles',
  'Extra for Year 7, Unit 1',
  'Unit 1 of Year 7',
  'Year 7 Unit 1',
  'Year 7 Unit 1: Greetings',
  'year 7 unit 2',
  'Year 7 Unit 2',
  'Year 7 Unit 10',
  'Year 10 Unit 1',
  'Ωμέγα',
  // Folds to more than an index entry holds.
  'ﷺ'.repeat(200),
];

const LIST = `query ($orderBy: DeckOrder, $search: String, $since: DateTimeISO, $first: Int, $after: String) {
  decks(orderBy: $orderBy, search: $search, updatedSince: $since, first: $first, after: $after) {
    nodes { id title updatedAt } totalCount pageInfo { hasNextPage endCursor }
  }
}`;

let head: Client;
beforeAll(async () => {
  head = await server.signUp();
  for (const index of [4, 9, 0, 8, 11, 2, 6, 1, 10, 5, 3, 7]) {
    const pairs = [
      ['Year 7 has a long unit of 1 term', 'a'],
      ['la pomme de terre', 'potato'],
      ['la pomme', 'apple'],
    ];
    await createDeck(head, index === 0 ? pairs : [], { title: IN_ORDER[index] });
  }
});

const titles = async (variables: object, client = head) =>
  (await client.ask(LIST, variables)).nodes.map(({ title }) => title.toLowerCase());
const lowered = (...indexes: number[]) => indexes.map((index) => IN_ORDER[index].toLowerCase());

test('TITLE is natural order, whatever the case and accents', async () => {
  expect(await titles({ orderBy: 'TITLE' })).toEqual(lowered(...IN_ORDER.keys()));
});

test('a search puts the best title first, unless an order is asked for', async () => {
  const search = 'Year 7 Unit 1';
  expect(await titles({ search })).toEqual(lowered(4, 5, 2, 8, 3, 0));
  expect(await titles({ search, orderBy: 'TITLE' })).toEqual(lowered(0, 2, 3, 4, 5, 8));
});

test('a search finds the same among few cards and among many', async () => {
  const teacher = await server.signUp();
  await createDeck(teacher, [['la pomme', '100%']], { title: 'Unit 1' });
  await createDeck(teacher, [['la poire', '1000']], { title: 'Unit 2' });
  const { id } = await createDeck(teacher, [['le pain', 'bread']], { title: 'Pommes' });
  const expectFound = async () => {
    expect(await titles({ search: 'pomme' }, teacher)).toEqual(['pommes', 'unit 1']);
    expect(await titles({ search: 'pomme la unit' }, teacher)).toEqual(['unit 1']);
    expect(await titles({ search: '100%' }, teacher)).toEqual(['unit 1']);
    expect(await titles({ search: 'poire pain' }, teacher)).toEqual([]);
  };
  await expectFound();
  await server.services.db.deck.update({ where: { id }, data: { cardCount: MOST_CARDS_TO_LIST } });
  await expectFound();
});

test.each([{}, { orderBy: 'TITLE' }, { search: 'unit' }, { search: 'unit', orderBy: 'UPDATED' }])(
  'pages of %j have no gaps or repeats',
  async (variables) => {
    const whole = await head.ask(LIST, variables);
    const nodes = [];
    for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage;) {
      const decks = await head.ask(LIST, { ...variables, first: 1, after: page.endCursor });
      expect(decks.totalCount).toBe(whole.nodes.length);
      nodes.push(...decks.nodes);
      page = decks.pageInfo;
    }
    expect(nodes).toEqual(whole.nodes);
  },
);

test('the cursor of one order is refused in another', async () => {
  const after = (await head.ask(LIST, { search: 'unit', first: 1 })).pageInfo.endCursor;
  for (const orderBy of ['TITLE', 'UPDATED']) {
    expect((await head.refusal(LIST, { orderBy, after })).code).toBe('BAD_USER_INPUT');
  }
});

test('updatedSince takes in its own moment, and any date', async () => {
  const { nodes } = await head.ask(LIST, {});
  expect(await titles({ since: nodes[1].updatedAt })).toEqual(lowered(7, 3));
  expect(await titles({ since: '0000-01-01T00:00:00Z' })).toHaveLength(IN_ORDER.length);
  expect(await titles({ since: '9999-12-31T23:59:59-05:00' })).toEqual([]);
});

test.each([
  ['POMME', { front: { text: 'la pomme' } }],
  ['apples terre pomme', { front: { text: 'la pomme de terre' } }],
  ['apples', null],
])('searching for %j shows the card %j', async (search, matchingCard) => {
  const query =
    'query ($search: String!) { decks(search: $search) { nodes { matchingCard(search: $search) { front { text } } } } }';
  expect((await head.ask(query, { search })).nodes).toEqual([{ matchingCard }]);
});

test('a renamed deck moves to its new place', async () => {
  const owner = await server.signUp();
  const { id } = await createDeck(owner, [], { title: 'Unit 1' });
  await createDeck(owner, [], { title: 'Unit 2' });
  await owner.ask(`mutation { deckUpdate(id: "${id}", input: { title: "Unit 10" }) { id } }`);
  expect(await titles({ orderBy: 'TITLE' }, owner)).toEqual(['unit 2', 'unit 10']);
});

test('collections come in natural order, several list as one, and a reader may edit none', async () => {
  const admin = await server.signUp();
  const school = await createSchool(admin);
  const ids = [];
  for (const title of ['Year 10 / Unit 1', 'Year 7 / Unit 10', 'Year 7 / Unit 2']) {
    const { id } = await admin.ask(
      `mutation { collectionCreate(schoolId: "${school.id}", title: "${title}") { id } }`,
    );
    await createDeck(admin, [], { title, collectionId: id });
    ids.push(id);
  }
  const reader = await school.admit(await server.signUp(), 'READER');
  const year7 = [{ title: 'Year 7 / Unit 2' }, { title: 'Year 7 / Unit 10' }];
  expect((await reader.ask('{ collections { title } }')).slice(1, 3)).toEqual(year7);
  const list = (filter: string) => `{ decks(${filter}) { nodes { title } } }`;
  const inYear7 = list(`collectionIds: ${JSON.stringify(ids.slice(1))}, orderBy: TITLE`);
  expect((await reader.ask(inYear7)).nodes).toEqual(year7);
  expect((await reader.ask(list('editableOnly: true'))).nodes).toEqual([]);
  expect((await admin.ask(list('editableOnly: true'))).nodes).toHaveLength(3);
});

test('chosen decks are exported as an archive that imports again', async () => {
  const ids = (await head.ask(LIST, { orderBy: 'TITLE', first: 2 })).nodes.map(({ id }) => id);
  const query = 'query ($ids: [ID!]!) { archiveUrl(deckIds: $ids) }';
  const response = await head.fetch(await head.ask(query, { ids: [...ids, ids[0]] }));
  expect(response.headers.get('content-disposition')).toMatch('apples and 1 more.zip');

  const other = await server.signUp();
  const file = await other.upload('decks.zip', Buffer.from(await response.arrayBuffer()));
  await other.ask(`mutation { deckImport(input: { fileId: "${file.id}" }) { addedCount } }`);
  expect(await titles({ orderBy: 'TITLE' }, other)).toEqual(lowered(0, 1));

  const tooMany = Array.from({ length: 201 }, (_, index) => String(index));
  expect((await head.refusal(query, { ids: tooMany })).code).toBe('LIMIT_EXCEEDED');
  expect((await head.fetch('/downloads/decks/zip')).status).toBe(400);
});

test('decks of the first release get their place by title', async () => {
  const rows = await upgradeFirstRelease(
    (client) =>
      client.query(`INSERT INTO "Deck" (id, title, "searchText")
        VALUES ('a', 'Unit 10', ''), ('b', 'unit 2', ''), ('c', 'Été', '')`),
    'SELECT title FROM "Deck" ORDER BY "titleKey", id',
  );
  expect(rows.map(({ title }) => title)).toEqual(['A', 'Été', 'unit 2', 'Unit 10']);
});
