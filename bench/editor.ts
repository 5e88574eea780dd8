// What a keystroke costs the browser, with autosave and the checks for clashes and fit running.
import { signUp } from '../apps/api/src/testing/client';
import { createDeck, numberedPairs } from '../apps/api/src/testing/decks';
import { launchChromium, openProfile } from '../e2e/testing/chromium';
import { startProduct } from '../e2e/testing/server';
import { ms, percentile, printTable, times } from './figures';

const plain = (size: number) =>
  numberedPairs(size).map(([front, back]) => ({ front: { text: front }, back: { text: back } }));
/** What is typed over a front takes its colour, and every back has a formula. */
const formatted = (size: number) =>
  Array.from({ length: size }, (_, index) => ({
    front: { html: `<span class="red">mot <b>${index + 1}</b></span>` },
    back: { html: `<tex>\\frac{1}{${index + 2}}</tex>` },
  }));

const decks = [
  { name: '50', cards: plain(50) },
  { name: '5,000', cards: plain(5000) },
  { name: '5,000, formatted', cards: formatted(5000) },
];
const rounds = 3;
const phrase = 'le petit chien noir';
const rowsTyped = 5;
/** Milliseconds between keys: 150 words a minute. */
const delay = 80;

const product = await startProduct();
const browser = await launchChromium();
const author = await signUp(product.address, 'Author');

/** Milliseconds a keystroke on the page's main thread, by its CPU clock. */
async function measure(cards: object[]): Promise<number> {
  const { id } = await createDeck(author, [], { cards });
  const profile = await openProfile(browser, product.address, author);
  const page = await profile.newPage();
  await page.goto(`/deck/?id=${id}`);
  const devtools = await profile.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };

  await page.getByLabel('Front of card 1', { exact: true }).focus();
  const before = await busy();
  for (let row = 1; row <= rowsTyped; row++)
    await page.keyboard.type(`${phrase}${row}\n`, { delay });
  await page.getByText('Saved', { exact: true }).waitFor();
  const keystroke = ((await busy()) - before) / (rowsTyped * (phrase.length + 2));
  await profile.close();
  return keystroke;
}

try {
  const runs = decks.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { cards }] of decks.entries()) runs[index]!.push(await measure(cards));
  }
  const costs = runs.map((run) => percentile(run, 50));
  printTable(
    ['Cards', 'CPU a keystroke', `Against ${decks[0]!.name} cards`],
    costs.map((cost, index) => [decks[index]!.name, ms(cost), times(cost / costs[0]!)]),
  );
} finally {
  await Promise.all([browser.close(), product.stop()]);
}
