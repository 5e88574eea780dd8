// What a keystroke costs the browser, with autosave and the checks for clashes and fit running.
import { signUp } from '../apps/api/src/testing/client';
import { createDeck, numberedPairs } from '../apps/api/src/testing/decks';
import { launchChromium, openProfile } from '../e2e/testing/chromium';
import { cell, statusIs } from '../e2e/testing/editor';
import { startProduct } from '../e2e/testing/server';

const sizes = [50, 5000];
const rounds = 3;
const phrase = 'le petit chien noir';
const rowsTyped = 5;
/** Milliseconds between keys: 150 words a minute. */
const delay = 80;

const product = await startProduct();
const browser = await launchChromium();
const author = await signUp(product.address, 'Author');

/** Milliseconds of the page's main thread, by its CPU clock. */
async function measure(size: number): Promise<{ opening: number; keystroke: number }> {
  const { id } = await createDeck(author, numberedPairs(size));
  const profile = await openProfile(browser, product.address, author);
  const page = await profile.newPage();
  await page.goto(`/deck/?id=${id}`, { waitUntil: 'commit' });
  const devtools = await profile.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };

  await cell(page, 'Front of card 1').focus();
  const opening = await busy();
  for (let row = 1; row <= rowsTyped; row++)
    await page.keyboard.type(`${phrase}${row}\n`, { delay });
  await statusIs(page, 'Saved');
  const keystroke = ((await busy()) - opening) / (rowsTyped * (phrase.length + 2));
  await profile.close();
  return { opening, keystroke };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

try {
  console.log('| Cards | Opening (ms of CPU) | A keystroke (ms of CPU) | Against the smallest |');
  console.log('| --: | --: | --: | --: |');
  let smallest: number | undefined;
  for (const size of sizes) {
    const runs = [];
    for (let round = 0; round < rounds; round++) runs.push(await measure(size));
    const opening = median(runs.map((run) => run.opening));
    const keystroke = median(runs.map((run) => run.keystroke));
    smallest ??= keystroke;
    console.log(
      `| ${size.toLocaleString('en')} | ${opening.toFixed(0)} | ${keystroke.toFixed(2)} | ${(keystroke / smallest).toFixed(2)}× |`,
    );
  }
} finally {
  await Promise.all([browser.close(), product.stop()]);
}
