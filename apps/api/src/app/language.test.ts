// The access table asks for every operation in the pseudo-language too. These are the other sentences.
import { readdirSync } from 'node:fs';
import { compilePattern } from '@deckwright/deck';
import { beforeAll, expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import french from '../../../../packages/deck/translations/fr/server.json' with { type: 'json' };
import { type Client, eventually, PASSWORD } from '../testing/client';
import { CHANGE_CARDS, CREATE_DECK, createDeck } from '../testing/decks';
import { plainWordsIn } from '../testing/language';
import { startMailServer } from '../testing/mail-server';
import { useTestServer } from '../testing/test-server';
import { catalogue } from './catalogue';

const mail = await startMailServer();
const server = useTestServer({ SMTP_URL: mail.url, PUBLIC_URL: 'https://decks.example.org' });

// What the teacher types has no Latin letters, so that any which come back are ours.
let teacher: Client;
beforeAll(async () => {
  const setup = new URL(server.running.setupLink).searchParams.get('setup');
  teacher = (await server.signUp('先生', { 'x-invitation': setup })).speaking('en-XA');
});

function expectWorded(...texts: string[]) {
  for (const text of texts) {
    expect(text).toMatch(/[áéíóú]/);
    expect([text, plainWordsIn(text)]).toEqual([text, []]);
  }
}

test('the catalogue has every folder’s messages, each under an ID of its own, and all compile', async () => {
  const files = readdirSync('apps/api/src', { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(^|\/)messages\.ts$/.test(file),
  );
  const entries = [];
  for (const file of files) entries.push(...Object.entries((await import(`../${file}`)).catalogue));
  expect(entries.length).toBeGreaterThan(100);
  expect(entries.filter(([id, pattern]) => catalogue[id] !== pattern)).toEqual([]);
  for (const pattern of Object.values(catalogue)) compilePattern('en-XA', pattern);
});

test.each([
  [undefined, 'Sign in to do this.'],
  ['it', 'Sign in to do this.'],
  ['fr-CA, en;q=0.9', french['request.signIn']],
  ['en-XA;q=0.5, en-US', 'Sign in to do this.'],
  ['it, en-XA;q=0.5', 'Šíĝñ íñ ţó ðó ţĥíš.'],
  [';;q=,', 'Sign in to do this.'],
])('Accept-Language: %s', async (language, message) => {
  const refusal = await server.nobody.speaking(language).refusal('{ decks { totalCount } }');
  expect(refusal).toEqual({ code: 'UNAUTHENTICATED', message });
});

test('bad input', async () => {
  const { id: deckId } = await createDeck(teacher, [], { title: '一' });
  const long = { text: '長'.repeat(2001) };
  const create = (input) => teacher.refusal(CREATE_DECK, { input: { title: '一', ...input } });
  const change = (one) => teacher.refusal(CHANGE_CARDS, { deckId, changes: [one] });
  const refusals = await Promise.all([
    create({ title: ' ', tags: ['長'.repeat(51)], frontLanguage: '日本語' }),
    create({ cards: [{ back: long }] }),
    change({}),
    change({ add: { front: long } }),
    change({ add: { id: '1' } }),
    teacher.refusal('{ decks(first: -1) { totalCount } }'),
    teacher.refusal('{ decks(after: "1") { totalCount } }'),
    teacher.refusal('mutation { schoolCreate(name: "") { id } }'),
    teacher.refusal('mutation { accountChangeEmail(email: "1") { id } }'),
    teacher.refusal('mutation { backupHourSet(hour: 24) { backupHour } }'),
    teacher.refusal(`{ ${Array.from({ length: 201 }, (_, n) => `a${n}: __typename`).join(' ')} }`),
  ]);
  expectWorded(...refusals.map(({ message }) => message));
});

test('a refusal from a thread, and its fixes', async () => {
  const pairs = [...'一二三四五六'].map((front) => [front, '数']);
  const { id } = await createDeck(teacher, pairs, { title: '一' });
  const { message, fixes } = await teacher.refusal(
    `{ preview(input: { deckId: "${id}", game: { loop: {} } }) { pageCount } }`,
  );
  expect(fixes).not.toEqual([]);
  expectWorded(message, ...fixes.map(({ label }) => label));
});

test('history is worded for its reader, and a copy for its maker', async () => {
  const english = teacher.speaking('en');
  const { id } = await createDeck(english, [['一', '1']], { title: '一' });
  const update = `mutation ($title: String) {
    deckUpdate(id: "${id}", input: { title: $title, tags: ["三"] }, expectedVersion: 1) { id }
  }`;
  await english.ask(update, { title: '二' });
  expectWorded((await teacher.refusal(update, { title: '四' })).message);
  await english.ask(`mutation { deckRestore(id: "${id}", version: 1) { id } }`);

  const summariesFor = async (reader: Client) =>
    (await reader.ask(`{ deck(id: "${id}") { history { nodes { summary } } } }`)).history.nodes.map(
      ({ summary }) => summary,
    );
  expectWorded(...(await summariesFor(teacher)));
  expect(await summariesFor(english)).toEqual([
    'Went back to an earlier state: renamed the deck to “一” and changed the tags',
    'Renamed the deck to “二” and changed the tags',
    'Made the deck',
  ]);

  const duplicate = `mutation { deckDuplicate(id: "${id}") { title credit } }`;
  expect(await teacher.ask(duplicate)).toEqual({ title: '一 (çóþý)', credit: '“一” ƀý 先生' });
  expect(await english.ask(duplicate)).toEqual({ title: '一 (copy)', credit: '“一” by 先生' });
});

test('starter decks', async () => {
  const starters = await teacher.ask('{ starterDecks { key title description } }');
  expectWorded(...starters.flatMap(({ title, description }) => [title, description]));
  const made = `mutation { deckCreateFromStarter(key: "${starters[0].key}") { title tags } }`;
  const { title, tags } = await teacher.ask(made);
  expect([title, plainWordsIn(tags.join())]).toEqual([starters[0].title, []]);
});

test('imports and exports', async () => {
  const preview = `query ($input: DeckImportInput!) {
    importPreview(input: $input) { problem layout { columns { name } } }
  }`;
  const upload = async (bytes: Uint8Array) => ({ fileId: (await teacher.upload('一', bytes)).id });
  const pictures = await upload(zipSync({ '一.png': strToU8('1') }));
  const { layout } = await teacher.ask(preview, { input: pictures });
  const { problem } = await teacher.ask(preview, { input: { text: '一\t1', backColumn: 5 } });
  const { message } = await teacher.refusal(preview, { input: await upload(strToU8('%PDF-1.7')) });
  expectWorded(problem, message, ...layout.columns.map(({ name }) => name));

  const { deck, warnings } = await teacher.ask(
    'mutation ($text: String) { deckImport(input: { title: "一", text: $text }) { deck { id } warnings { message } } }',
    { text: '一\t1\n\n二\t2\n三\t3\n四\t4' },
  );
  expectWorded(warnings[0].message);
  const csv = await teacher.download(`/downloads/decks/${deck.id}/csv`);
  expectWorded(csv.toString());
  const again = await teacher
    .speaking('en')
    .ask(
      'mutation ($fileId: ID) { deckImport(input: { fileId: $fileId }) { addedCount } }',
      await upload(csv),
    );
  expect(again.addedCount).toBe(4);
});

test('signing up and in, where better-auth answers too', async () => {
  const stranger = server.nobody.speaking('en-XA');
  const account = { name: '一', email: teacher.email, password: PASSWORD };
  const attempts = [
    ['sign-in/email', {}],
    ['sign-in/email', { ...account, password: '違う' }],
    ['sign-in/email', { ...account, email: '一' }],
    ['sign-up/email', account],
    ['sign-up/email', { ...account, email: '一' }],
    ['sign-up/email', { ...account, password: '短' }],
    ['sign-in/social', { provider: '一' }],
    ['link-social', { provider: '一' }],
  ];
  for (const [path, body] of attempts) {
    expectWorded((await (await stranger.post(`/api/auth/${path}`, body)).json()).message);
  }
});

test('mail', async () => {
  const former = teacher.email;
  await teacher.ask(`mutation { passwordResetRequest(email: "${former}") }`);
  await eventually(() => mail.mails.length === 1);
  await teacher.ask(
    `mutation { accountChangeEmail(email: "new@example.org", password: "${PASSWORD}") { id } }`,
  );
  await eventually(() => mail.mails.length === 2);
  for (const { text } of mail.mails) {
    const [headers, ...body] = text.split('\n\n');
    expect(headers).toMatch(/^Subject: =\?UTF-8\?/m);
    const isBase64 = headers.includes('Encoding: base64');
    const words = Buffer.from(body.join('\n\n'), isBase64 ? 'base64' : 'latin1').toString();
    expectWorded(words.replace(/https:\S+/g, ''));
  }
});
