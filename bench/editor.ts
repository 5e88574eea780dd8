// What a keystroke costs the browser, with autosave and the checks for clashes and fit running.
import { signUp } from '../apps/api/src/testing/client';
import { createDeck, numberedPairs } from '../apps/api/src/testing/decks';
import { launchChromium, openProfile } from '../e2e/testing/chromium';
import { startProduct } from '../e2e/testing/server';
import { ms, percentile, printTable, times } from './figures';

const sizes = [50, 5000];
const rounds = 3;
const phrase = 'le petit chien noir';
const rowsTyped = 5;
/** Milliseconds between keys: 150 words a minute. */
const delay = 80;

const product = await startProduct();
const browser = await launchChromium();
const author = await signUp(product.address, 'Author');

/** Milliseconds a keystroke on the page's main thread, by its CPU clock. */
async function measure(size: number): Promise<number> {
  const { id } = await createDeck(author, numberedPairs(size));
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
  const runs = sizes.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, size] of sizes.entries()) runs[index]!.push(await measure(size));
  }
  const costs = runs.map((run) => percentile(run, 50));
  printTable(
    ['Cards', 'CPU a keystroke', `Against ${sizes[0]} cards`],
    costs.map((cost, index) => [
      sizes[index]!.toLocaleString('en'),
      ms(cost),
      times(cost / costs[0]!),
    ]),
  );
} finally {
  await Promise.all([browser.close(), product.stop()]);
}
