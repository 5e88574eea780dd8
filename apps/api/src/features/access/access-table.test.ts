import { beforeAll, expect, test } from '@jest/globals';
import { type FieldNode, getOperationAST, parse } from 'graphql';
import { schema } from '../../app/schema';
import { type Answer, type Client, eventually } from '../../testing/client';
import { plainWordsIn } from '../../testing/language';
import { startMailServer } from '../../testing/mail-server';
import { useTestServer } from '../../testing/test-server';
import { keepDailyBackup } from '../backups/daily-backup';
import { ANONYMOUS, EVERYONE } from './testing/cast';
import { keepState } from './testing/database-state';
import { deckRules } from './testing/deck-rules';
import { linkRules } from './testing/link-rules';
import { libraryRules } from './testing/library-rules';
import { accountRules, schoolRules } from './testing/people-rules';
import { pictureRules } from './testing/picture-rules';
import { printRules, printSights } from './testing/print-rules';
import type { Rule } from './testing/rules';
import { buildScene, type Scene } from './testing/scene';
import { sights } from './testing/sights';

const rules = [
  ...deckRules,
  ...pictureRules,
  ...libraryRules,
  ...linkRules,
  ...printRules,
  ...schoolRules,
  ...accountRules,
];

/** The only root fields that answer someone who is not signed in, or write for a read-only token. */
const PUBLIC =
  /^\/links\/|\b(viewer|linkedDeck|cardSizes|installation|invitation|passwordReset(Request|Email)?) ?[({]/;

const server = useTestServer({
  SMTP_URL: (await startMailServer()).url,
  PUBLIC_URL: 'https://decks.example.org',
});

let scene: Scene;
let state: Awaited<ReturnType<typeof keepState>>;
beforeAll(async () => {
  const setup = new URL(server.running.setupLink).searchParams.get('setup');
  scene = await buildScene(server, await server.signUp('Head', { 'x-invitation': setup }));
  // Or it would come in the middle, and look like the work of a refusal.
  await keepDailyBackup(server.services);
  state = await keepState(server.services.pool);
});

const isHttp = (request: string) => /^(POST )?\//.test(request);
const isExport = (request: string) => /^\/downloads\/(decks|collections)/.test(request);
const isChange = (request: string) => /^(mutation|POST)/.test(request);

async function firstEvent(client: Client, request: string): Promise<Answer> {
  for await (const event of client.subscribe(request)) return event;
}

/** Everyone here asks in the pseudo-language, so a refusal with a plain word has escaped the catalogues. */
function codeOf(code: string, message: string): string {
  return plainWordsIn(message).length === 0 ? code : `${code} in English: ${message}`;
}

async function outcomeOf(client: Client, request: string): Promise<string> {
  if (isHttp(request)) {
    const init = isChange(request) ? { method: 'POST', body: 'un,one' } : {};
    const response = await client.fetch(request.replace('POST ', ''), init);
    const body = await response.text();
    if (response.ok) return 'allowed';
    const { error } = JSON.parse(body);
    return codeOf(error.code, error.message);
  }
  const isSubscription = request.startsWith('subscription');
  const { errors } = await (isSubscription ? firstEvent(client, request) : client.send(request));
  return errors ? codeOf(errors[0].extensions.code, errors[0].message) : 'allowed';
}

function expectedOutcome(name: string, [, may, refused, write]: Rule): string {
  const request = write(scene, '');
  if (!PUBLIC.test(request)) {
    if (ANONYMOUS.includes(name)) return 'UNAUTHENTICATED';
    if (name === 'readOnlyToken' && isChange(request)) return 'FORBIDDEN';
  }
  if (may.includes(name)) return 'allowed';
  return refused.includes(name) ? 'FORBIDDEN' : 'NOT_FOUND';
}

async function undo() {
  const where = { status: { in: ['QUEUED', 'RUNNING'] } };
  await eventually(async () => (await server.services.db.generationJob.count({ where })) === 0);
  await state.restore();
}

/** An export passes through a stored file, which is removed after its last byte is sent. */
async function forgetExports() {
  const where = { listUpload: null, jobFile: null };
  await eventually(async () => (await server.services.db.storedFile.count({ where })) === 0);
  await state.restore();
}

test.each(rules)('who may %s', async (...rule) => {
  const [, , , write] = rule;
  const expected = Object.fromEntries(EVERYONE.map((name) => [name, expectedOutcome(name, rule)]));
  const outcomes = {};
  async function attempt(name: string) {
    const client = scene.cast[name].speaking('en-XA');
    outcomes[name] = await outcomeOf(client, write(scene, client.id));
  }

  await Promise.all(EVERYONE.filter((name) => expected[name] !== 'allowed').map(attempt));
  const changedByRefusals = await state.changedTables();
  for (const name of EVERYONE.filter((name) => expected[name] === 'allowed')) {
    await attempt(name);
    if (isChange(write(scene, ''))) await undo();
  }
  if (isExport(write(scene, ''))) await forgetExports();
  expect(outcomes).toEqual(expected);
  expect(changedByRefusals).toEqual([]);
});

test.each([...sights, ...printSights])('who sees %s', async (_what, sees, write, text) => {
  const wanted = typeof text === 'string' ? text : text(scene);
  const seeing = [];
  for (const name of EVERYONE) {
    const client = scene.cast[name];
    const answer = await client.send(write(scene, client.id));
    expect(answer.errors?.[0].extensions.code ?? '').not.toMatch(/GRAPHQL|INTERNAL/);
    if (JSON.stringify(answer).includes(wanted)) seeing.push(name);
  }
  expect(seeing.sort()).toEqual([...sees].sort());
});

test('every query, mutation and subscription has a row', () => {
  const covered = [
    ...rules.map((rule) => rule[3]),
    ...[...sights, ...printSights].map((sight) => sight[2]),
  ]
    .map((write) => write(scene, ''))
    .filter((request) => !isHttp(request))
    .map((request) => getOperationAST(parse(request)).selectionSet.selections[0] as FieldNode)
    .map(({ name }) => name.value);
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const fields = roots.flatMap((type) => Object.keys(type.getFields()));
  expect(fields.filter((field) => !covered.includes(field))).toEqual([]);
});
