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

  await page.getByLabel('Front of card 1', { exact: true }).focus();
  const opening = await busy();
  for (let row = 1; row <= rowsTyped; row++)
    await page.keyboard.type(`${phrase}${row}\n`, { delay });
  await page.getByText('Saved', { exact: true }).waitFor();
  const keystroke = ((await busy()) - opening) / (rowsTyped * (phrase.length + 2));
  await profile.close();
  return { opening, keystroke };
}

try {
  const runs = sizes.map(() => ({ opening: [] as number[], keystroke: [] as number[] }));
  for (let round = 0; round < rounds; round++) {
    for (const [index, size] of sizes.entries()) {
      const { opening, keystroke } = await measure(size);
      runs[index]!.opening.push(opening);
      runs[index]!.keystroke.push(keystroke);
    }
  }
  const keystrokes = runs.map(({ keystroke }) => percentile(keystroke, 50));
  printTable(
    ['Cards', 'Opening, CPU', 'A keystroke, CPU', `Against ${sizes[0]} cards`],
    sizes.map((size, index) => [
      size.toLocaleString('en'),
      ms(percentile(runs[index]!.opening, 50)),
      ms(keystrokes[index]!),
      times(keystrokes[index]! / keystrokes[0]!),
    ]),
  );
} finally {
  await Promise.all([browser.close(), product.stop()]);
}
