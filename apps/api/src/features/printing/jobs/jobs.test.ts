import { beforeAll, describe, expect, test } from '@jest/globals';
import { readPdf } from '../../../../../../packages/render/src/testing/read-pdf';
import { type Client, eventually } from '../../../testing/client';
import { createDeck, numberedPairs, UPDATE_CARD } from '../../../testing/decks';
import { CREATE_JOB, flashcardsOf, jobEnded, print, READ_JOB } from '../../../testing/jobs';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let teacher: Client;
beforeAll(async () => {
  teacher = await server.signUp();
});

const PREVIEW = `query ($input: GenerationInput!) { preview(input: $input) {
  seed cardsPerSheet pageCount sheetCount keyPageCount warnings { code cardIds } pageSvg(page: 1)
  dense: sheetCountWith(print: { packing: DENSE })
  tooLarge: sheetCountWith(print: { cardWidth: 400, cardHeight: 400 })
} }`;
const REPEAT = 'mutation ($id: ID!) { generationJobRepeat(id: $id) { id } }';
const DEALT = `query ($id: ID!, $first: Int, $after: String) { generationJob(id: $id) {
  dealtCards(first: $first, after: $after) { totalCount pageInfo { endCursor } nodes { faces { text } } }
} }`;

test('30 pairs print as the preview said, in the order that the job dealt', async () => {
  const deck = await createDeck(teacher, numberedPairs(30));
  const input = { deckId: deck.id, game: { flashcards: { shuffle: true } } };
  const preview = await teacher.ask(PREVIEW, { input });
  expect(preview).toMatchObject({
    cardsPerSheet: 4,
    pageCount: 16,
    sheetCount: 8,
    dense: 4,
    tooLarge: null,
  });
  expect(preview.pageSvg).toMatch(/^<svg/);

  const job = await print(teacher, { ...input, seed: preview.seed });
  expect(job).toMatchObject({ seed: preview.seed, progress: 1, keyUrl: null, warnings: [] });
  const pages = await readPdf(job.bytes);
  const { nodes } = (await teacher.ask(DEALT, job)).dealtCards;
  const printed = (pattern: RegExp) => pages.flatMap(({ text }) => text.match(pattern) ?? []);
  expect(pages).toHaveLength(16);
  expect(printed(/mot \d+/g)).toEqual(nodes.map(({ faces }) => faces[0].text));
  expect(printed(/mot \d+/g)).not.toEqual(numberedPairs(30).map(([front]) => front));
  nodes.forEach(({ faces }, index) =>
    expect(pages[2 * Math.floor(index / 4) + 1].text).toContain(faces[1].text),
  );

  const { endCursor } = (await teacher.ask(DEALT, { ...job, first: 28 })).dealtCards.pageInfo;
  expect((await teacher.ask(DEALT, { ...job, after: endCursor })).dealtCards.nodes).toEqual(
    nodes.slice(28),
  );
});

test('the same content and seed give the same bytes, from another deck and account', async () => {
  const other = await server.signUp();
  const printFor = async (client: Client, seed: string) => {
    const { id } = await createDeck(client, numberedPairs(9));
    return (await print(client, { deckId: id, game: { memory: {} }, seed })).bytes;
  };
  const first = await printFor(teacher, 'same');
  expect(first.equals(await printFor(other, 'same'))).toBe(true);
  expect(first.equals(await printFor(other, 'different'))).toBe(false);
});

test('a job reprints the same after its deck is edited and its file cleared away', async () => {
  const deck = await createDeck(teacher, numberedPairs(5));
  const job = await print(teacher, flashcardsOf(deck));
  await teacher.ask(UPDATE_CARD, {
    id: deck.cards[0].id,
    revision: 1,
    input: { front: { text: 'corrected' } },
  });

  const repeated = await jobEnded(teacher, await teacher.ask(REPEAT, job));
  expect(job.bytes.equals(await teacher.download(repeated.downloadUrl))).toBe(true);
  await server.services.db.jobFile.deleteMany();
  expect(job.bytes.equals(await teacher.download(job.downloadUrl))).toBe(true);

  const fresh = await print(teacher, flashcardsOf(deck));
  expect((await readPdf(fresh.bytes))[0].text).toContain('corrected');
  const history = await teacher.ask(
    'query ($id: ID!) { generationJobs(deckId: $id) { nodes { id } } }',
    deck,
  );
  expect(history.nodes).toEqual([fresh, repeated, job].map(({ id }) => ({ id })));
});

test.each([
  [{ memory: {} }, 26],
  [{ symbolMatch: {} }, 13],
  [{ bingo: { kind: 'WORDS', cardCount: 6, gridSize: 3 } }, 6],
  [{ bingo: { kind: 'BALL_90', cardCount: 6 } }, 6],
  [{ loop: { cardCount: 8 } }, 8],
  [{ dominoes: {} }, 13],
])('%j prints, and says what was checked', async (game, cardCount) => {
  const { id } = await createDeck(teacher, numberedPairs(13));
  const input = { deckId: game.bingo?.kind === 'BALL_90' ? null : id, game, seed: 'games' };
  const [preview, job] = [await teacher.ask(PREVIEW, { input }), await print(teacher, input)];
  expect(await readPdf(job.bytes)).toHaveLength(preview.pageCount);
  expect(job.keyUrl ? await readPdf(await teacher.download(job.keyUrl)) : []).toHaveLength(
    preview.keyPageCount,
  );
  expect(job.checks).not.toEqual([]);
  expect((await teacher.ask(DEALT, job)).dealtCards.totalCount).toBe(cardCount);
});

test('a download has a safe name, whatever the title', async () => {
  const deck = await createDeck(teacher, numberedPairs(1), { title: '../"Été" \\ 学校?' });
  const job = await print(teacher, flashcardsOf(deck, { format: 'PNG' }));
  const disposition = (await teacher.fetch(job.downloadUrl)).headers.get('content-disposition')!;
  expect(decodeURIComponent(disposition.split("UTF-8''")[1])).toBe('Été 学校 - flashcards.zip');
  expect(job.bytes.includes('card-001-back.png')).toBe(true);
});

test('the preview, the job and the editor all name a card that was cut', async () => {
  const deck = await createDeck(teacher, [
    ['short', 'a'],
    ['word '.repeat(400), 'b'],
  ]);
  const input = flashcardsOf(deck, { print: { cardSize: 'MINI' } });
  const cut = { code: 'TEXT_TRUNCATED', cardIds: [deck.cards[1].id] };
  const problems =
    'query ($id: ID!) { deck(id: $id) { problems(print: { cardSize: MINI }) { code cardIds } } }';
  expect((await teacher.ask(PREVIEW, { input })).warnings).toContainEqual(cut);
  expect((await print(teacher, input)).warnings).toContainEqual(cut);
  expect((await teacher.ask(problems, deck)).problems).toContainEqual(cut);
});

test('a deck that is being typed reports its problems and its games', async () => {
  const deck = await createDeck(teacher, [
    ['tu', 'you'],
    ['vous', 'you'],
    [],
    ['\u{13000}', 'sign'],
  ]);
  const [tu, vous, , sign] = deck.cards.map(({ id }) => id);
  const read =
    'query ($id: ID!) { deck(id: $id) { problems { code cardIds } games { game ready } } }';
  const { problems, games } = await teacher.ask(read, deck);
  expect(problems).toEqual([
    { code: 'CLASH', cardIds: [tu, vous] },
    { code: 'UNPRINTABLE_CHARACTER', cardIds: [sign] },
  ]);
  expect(games).toContainEqual({ game: 'symbolMatch', ready: false });
  expect((await teacher.ask(read, await createDeck(teacher))).problems).toEqual([]);
});

describe('input that cannot work is refused at once', () => {
  test.each([
    ['an empty deck', [], {}, 'BAD_USER_INPUT', /card/],
    [
      'a card larger than the page',
      numberedPairs(1),
      { print: { cardWidth: 300, cardHeight: 300 } },
      'BAD_USER_INPUT',
      /fit/,
    ],
    [
      'backs that would leave the page',
      numberedPairs(4),
      { print: { cardSize: 'POKER', backOffsetX: 15 } },
      'BAD_USER_INPUT',
      /off the page/,
    ],
    [
      'a deck that has changed since its preview',
      numberedPairs(1),
      { deckVersion: 0 },
      'CONFLICT',
      /changed/,
    ],
    [
      'a negative gutter',
      numberedPairs(1),
      { print: { gutter: -1 } },
      'BAD_USER_INPUT',
      /gap between cards/,
    ],
    [
      'two games',
      numberedPairs(4),
      { game: { flashcards: {}, memory: {} } },
      'BAD_USER_INPUT',
      /exactly one/,
    ],
    ['no deck', [], { deckId: null }, 'BAD_USER_INPUT', /deck/],
    ['a character that no font has', [['\u{13000}', 'a']], {}, 'BAD_USER_INPUT', /U\+13000/],
    ['too many PNG files', numberedPairs(501), { format: 'PNG' }, 'LIMIT_EXCEEDED', /500/],
    [
      'a clash',
      [
        ['tu', 'you'],
        ['vous', 'you'],
      ],
      { clashes: 'REFUSE' },
      'CARDS_CLASH',
      /you/,
    ],
  ])('%s', async (_name, pairs, input, code, message) => {
    const jobs = await server.services.db.generationJob.count();
    const deck = await createDeck(teacher, pairs);
    const refusal = await teacher.refusal(CREATE_JOB, { input: flashcardsOf(deck, input) });
    expect(refusal).toMatchObject({ code, message: expect.stringMatching(message) });
    if (code === 'CARDS_CLASH') expect(refusal.cardIds).toEqual(deck.cards.map(({ id }) => id));
    expect(await server.services.db.generationJob.count()).toBe(jobs);
  });
});

test('a small job overtakes a large one, which shows progress and can be cancelled', async () => {
  const deck = await createDeck(teacher, numberedPairs(500));
  const huge = { format: 'PNG', print: { cardWidth: 200, cardHeight: 280 } };
  const large = await teacher.ask(CREATE_JOB, { input: flashcardsOf(deck, huge) });
  await eventually(async () => (await teacher.ask(READ_JOB, large)).progress > 0);

  await print(teacher, flashcardsOf(await createDeck(teacher, numberedPairs(2))));
  const cancel = 'mutation ($id: ID!) { generationJobCancel(id: $id) { status downloadUrl } }';
  expect(await teacher.ask(cancel, large)).toEqual({ status: 'CANCELLED', downloadUrl: null });

  // This one shares the large job's queue, so it ends only if that one was really stopped.
  await print(teacher, flashcardsOf(deck));
  expect(await server.services.db.jobFile.count({ where: { jobId: large.id } })).toBe(0);
});

test('a job that always breaks is tried three times, and then fails with a reason', async () => {
  const { db, log } = server.services;
  const job = await print(teacher, flashcardsOf(await createDeck(teacher, numberedPairs(1))));
  await db.generationJob.update({ where: { id: job.id }, data: { deal: 'not a deal' } });
  log.level = 'silent';
  const failed = await jobEnded(teacher, await teacher.ask(REPEAT, job));
  log.level = 'error';
  expect(failed).toMatchObject({
    status: 'FAILED',
    error: expect.stringContaining('3 times'),
    downloadUrl: null,
  });
});

test('every starter deck makes something', async () => {
  for (const { key } of await teacher.ask('{ starterDecks { key } }')) {
    const create =
      'mutation ($key: String!) { deckCreateFromStarter(key: $key) { games { ready } } }';
    expect((await teacher.ask(create, { key })).games).toContainEqual({ ready: true });
  }
});
