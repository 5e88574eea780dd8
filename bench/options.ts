// From an option changed to its sheet and warnings on screen, in Chromium, with 30 cards.
import { setTimeout } from 'node:timers/promises';
import { GAME_NAMES } from '@deckwright/games';
import type { Page } from 'playwright-core';
import { signUp } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { launchChromium, openProfile } from '../e2e/testing/chromium';
import { startProduct } from '../e2e/testing/server';
import { ms, percentile, printTable } from './figures';
import { wordPairs } from './word-pairs';

const WARM_UP = 2;
const ROUNDS = 7;
/** Between two clicks, in which a teacher looks at the sheet. */
const GLANCE_MS = 300;

const longPhrases = wordPairs(30).map(([one, other]) => [
  `je voudrais voir ${one} avec ${other}`,
  other,
]);
const SUITED = {
  sort: wordPairs(30).map(([word], index) => [word, ['der', 'die', 'das'][index % 3]]),
  sentences: longPhrases,
};
const CASES = [
  ...GAME_NAMES.map((game) => ({
    label: game,
    game,
    pairs: SUITED[game] ?? wordPairs(30),
    most: 250,
  })),
  { label: 'symbolMatch, long phrases', game: 'symbolMatch', pairs: longPhrases, most: 600 },
];

const warningsCome = async (page: Page) =>
  (
    await page.waitForResponse(
      (response) => !!response.request().postData()?.includes('PrintWarnings'),
    )
  ).finished();

/** One more set is another deal of any printable, and one that nothing has seen before. */
async function timeChange(page: Page): Promise<number> {
  await page.evaluate(() =>
    addEventListener('pointerup', () => performance.mark('changed'), { capture: true, once: true }),
  );
  await Promise.all([
    warningsCome(page),
    page.getByRole('button', { name: /^Increase (Sets|Copies)/ }).click(),
  ]);
  return page.evaluate(async () => {
    const sides = [...document.querySelectorAll<HTMLImageElement>('[aria-busy=false] figure img')];
    if (sides.length === 0) throw new Error('The warnings came, but no sheet is shown');
    await Promise.all(sides.map((side) => side.decode()));
    await new Promise((painted) => requestAnimationFrame(() => window.setTimeout(painted)));
    return performance.measure('shown', 'changed').duration;
  });
}

const product = await startProduct();
const browser = await launchChromium();
try {
  const teacher = await signUp(product.address);
  const rows = [];
  for (const { label, game, pairs, most } of CASES) {
    const { id } = await createDeck(teacher, pairs);
    const profile = await openProfile(browser, product.address, teacher);
    const page = await profile.newPage();
    await Promise.all([warningsCome(page), page.goto(`/print/?deck=${id}&game=${game}`)]);
    await page.getByRole('button', { name: /^(Sets|Copies) and cards/ }).click();
    const waits = [];
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
      await setTimeout(GLANCE_MS);
      waits.push(await timeChange(page));
    }
    await profile.close();
    rows.push([label, ms(percentile(waits.slice(WARM_UP), 50)), `${most} ms at most`]);
  }
  printTable(['Printable', 'From an option changed to its sheet and warnings', 'Target'], rows);
} finally {
  await Promise.all([browser.close(), product.stop()]);
}
