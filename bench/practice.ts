// A link, as a phone opens it and as a whole school does at once.
import { setTimeout } from 'node:timers/promises';
import { signUp } from '../apps/api/src/testing/client';
import { CARD, createDeck } from '../apps/api/src/testing/decks';
import { createLink } from '../apps/api/src/testing/links';
import { startProcess } from '../apps/api/src/testing/process';
import { createTestDatabase } from '../apps/api/src/testing/test-database';
import { launchChromium } from '../e2e/testing/chromium';
import { ms, percentile, printTable, timed, times } from './figures';
import { sendPupils } from './pupils';
import { wordPairs } from './word-pairs';

/** Lighthouse's phone: slow 4G, and a processor four times slower. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_638_400 / 8,
  uploadThroughput: 750_000 / 8,
};

const database = await createTestDatabase(null);
const server = await startProcess(database.settings);
const teacher = await signUp(server.address);
const browser = await launchChromium();

async function linkedDeck(size: number) {
  const pairs = wordPairs(size);
  const deck = await createDeck(teacher, pairs);
  return { ...deck, firstWord: pairs[0]![0], link: await createLink(teacher, deck.id) };
}

/** With an empty cache. The scripts are those of all three ways to practise. */
async function openOnPhone({ link, firstWord }) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    isMobile: true,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(link.url, { waitUntil: 'commit' });
  const shownAt = await page.waitForFunction(
    (word) => document.querySelector('[translate=no]')?.textContent === word && performance.now(),
    firstWord,
  );
  const time = Number(await shownAt.jsonValue());
  for (const name of ['Learn', 'Match']) await page.getByRole('button', { name }).click();
  await page.waitForLoadState('networkidle');
  const bytes = await page.evaluate(
    `performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).reduce((sum, file) => sum + file.encodedBodySize, 0)`,
  );
  await context.close();
  return { time, bytes: Number(bytes) };
}

const [small, large] = [await linkedDeck(40), await linkedDeck(20_000)];
const rows = [];
for (const deck of [small, large]) {
  const visits = [];
  while (visits.length < 5) visits.push(await openOnPhone(deck));
  const median = percentile(
    visits.map(({ time }) => time),
    50,
  );
  if (deck === small)
    rows.push(['Compressed script', `${(visits[0]!.bytes / 1000).toFixed()} kB`, '200 kB']);
  rows.push([
    `First card of ${deck.cards.length.toLocaleString('en')} on a slow phone`,
    ms(median),
    '2,000 ms',
  ]);
}
await browser.close();

const OPEN = `query ($id: ID!) { deck(id: $id) { cards { nodes { ${CARD} } } } }`;
async function teachersWait(work: Promise<unknown>) {
  const waits = [];
  let ended = false;
  void work.finally(() => (ended = true));
  for (; !ended; await setTimeout(20))
    waits.push(await timed(() => teacher.ask(OPEN, { id: small.id })));
  return percentile(waits, 95);
}
await teachersWait(setTimeout(5000));
const idle = await teachersWait(setTimeout(10_000));
for (const deck of [small, large]) {
  const served = sendPupils(deck.link.url, 1000, 60_000);
  const busy = await teachersWait(served);
  rows.push([
    `1,000 pupils in a minute, ${deck.cards.length.toLocaleString('en')} cards: served; a teacher's p95, idle and busy`,
    `${(await served).toLocaleString('en')}; ${ms(idle)}, ${ms(busy)}: ${times(busy / idle)}`,
    'all; 3× at most',
  ]);
}

await server.stop();
await database.drop();
printTable(['Work', 'Measured', 'Target'], rows);
