// 200 schools on a PostgreSQL server, with 2,000 and with 20,000 decks of 30 cards.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Client } from '../apps/api/src/testing/client';
import { CARD, UPDATE_CARD } from '../apps/api/src/testing/decks';
import { killProcesses, startProcess } from '../apps/api/src/testing/process';
import { createTestDatabase } from '../apps/api/src/testing/test-database';
import { startPostgres } from '../system/postgres-cluster';
import { SCHOOLS, seedDistrict } from './district-data';
import { medians, ms, percentile, printTable, timed, times } from './figures';

const LIST = `query ($search: String, $orderBy: DeckOrder) {
  decks(first: 10, search: $search, orderBy: $orderBy) {
  totalCount nodes { id title cardCount updatedAt author { name } collection { title } }
} }`;
const OPEN = `query ($id: ID!) { deck(id: $id) { id title cards { nodes { ${CARD} } } } }`;

const agent = new Agent({ keepAlive: true });
let turn = 0;

/** Asks as the next school's teacher. Plain `http` leaves more of the cores to the servers than `fetch`. */
async function ask(address: string, query: string, variables: (school: number) => object) {
  const school = turn++ % SCHOOLS;
  const headers = { authorization: `Bearer token-${school}`, 'content-type': 'application/json' };
  const answer = await new Promise<string>((resolve, reject) =>
    request(`${address}/graphql`, { method: 'POST', agent, headers }, (response) =>
      resolve(text(response)),
    )
      .on('error', reject)
      .end(JSON.stringify({ query, variables: variables(school) })),
  );
  if (answer.includes('"errors"')) throw new Error(answer);
}

const word = () =>
  createHash('md5')
    .update(String(turn % 5000))
    .digest('hex')
    .slice(0, 6);
const list = (orderBy: string) => (address: string) => ask(address, LIST, () => ({ orderBy }));
const search = (orderBy?: string) => (address: string) =>
  ask(address, LIST, () => ({ search: word(), orderBy }));
const searchTitle = (address: string) =>
  ask(address, LIST, (school) => ({ search: `Unit ${school + SCHOOLS}` }));
const open = (address: string) =>
  ask(address, OPEN, (school) => ({ id: `deck-${school + SCHOOLS * (turn % 7)}` }));

async function opensPerSecond(address: string, seconds = 3) {
  let done = 0;
  const end = Date.now() + seconds * 1000;
  const connections = Array.from({ length: 16 }, async () => {
    for (; Date.now() < end; done++) await open(address);
  });
  await Promise.all(connections);
  return done / seconds;
}

/** Five editors on each of ten decks, all subscribed, each saving 20 edits without a pause. */
async function editTogether(address: string) {
  const latencies: number[] = [];
  const editors = Array.from({ length: 50 }, async (_, index) => {
    const school = index % 10;
    const editor = new Client(address, `token-${school}`);
    const events = editor.subscribe(
      `subscription { deckChanged(deckId: "deck-${school}") { version } }`,
    );
    await events.next();
    const id = `card-${school}-${Math.floor(index / 10) + 1}`;
    for (let revision = 1; revision <= 20; revision++) {
      const input = { front: { text: `edit ${revision}` } };
      latencies.push(await timed(() => editor.ask(UPDATE_CARD, { id, revision, input })));
    }
    await events.return!();
  });
  const errors = (await Promise.allSettled(editors)).filter(
    ({ status }) => status === 'rejected',
  ).length;
  return `${errors} errors; median ${ms(percentile(latencies, 50))}, p95 ${ms(percentile(latencies, 95))}`;
}

const postgres = await startPostgres();
const databases = [await createTestDatabase(postgres.url), await createTestDatabase(postgres.url)];
const embedded = await createTestDatabase(null);
try {
  const [small, large] = databases.map(({ settings }) => settings);
  const startOnce = async (settings: Record<string, string>) => {
    const started = performance.now();
    const server = await startProcess(settings);
    const time = performance.now() - started;
    await server.stop();
    return time;
  };
  const firstEmbeddedStart = await startOnce(embedded.settings);
  const embeddedStart = await startOnce(embedded.settings);

  const servers = [await startProcess(small), await startProcess(large)];
  await seedDistrict(small.DATABASE_URL, 2000);
  await seedDistrict(large.DATABASE_URL, 20_000);
  const serverStart = await startOnce(large);

  const rows = [];
  for (const [name, work] of Object.entries({
    'Listing by date': list('UPDATED'),
    'Listing by title': list('TITLE'),
    'Search, best first': search(),
    'Search, by date': search('UPDATED'),
    'Search, by title': search('TITLE'),
    'Search for a title': searchTitle,
    'Opening a deck': open,
  })) {
    const [before, after] = await medians(
      servers.map(
        ({ address }) =>
          () =>
            work(address),
      ),
      400,
      400,
    );
    rows.push([
      `${name}, at 2,000 and at 20,000 decks`,
      `${ms(before)}, ${ms(after)}: ${times(after / before)}`,
      '1.5× at most',
    ]);
  }

  const { address, pid } = servers[1];
  const bare = await startProcess({ ...large, NODE_ENV: 'production' }, [], 'bench/bare-server.js');
  const rates: number[][] = [[], []];
  for (let round = 0; round < 4; round++) {
    rates[0].push(await opensPerSecond(address));
    rates[1].push(await opensPerSecond(bare.address));
  }
  const [ours, theirs] = rates.map((values) => percentile(values.slice(1), 50));
  const editing = await editTogether(address);
  const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]));

  printTable(
    ['Work', 'Measured', 'Target'],
    [
      ...rows,
      [
        'Decks opened a second, and by a bare Apollo Server',
        `${ours.toFixed()}, ${theirs.toFixed()}: ${times(ours / theirs)}`,
        '0.5× or more',
      ],
      ['50 editors at once, 1,000 edits', editing, 'no error'],
      ['Memory of the server after all this', `${(kilobytes / 1024).toFixed()} MB`, ''],
      ['Start-up on PostgreSQL', ms(serverStart), ''],
      [
        'Start-up embedded, the first time and later',
        `${ms(firstEmbeddedStart)}, ${ms(embeddedStart)}`,
        '',
      ],
    ],
  );
} finally {
  agent.destroy();
  await killProcesses();
  for (const database of [...databases, embedded]) await database.drop();
  postgres.remove();
}
