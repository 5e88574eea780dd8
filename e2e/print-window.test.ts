import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Browser } from 'playwright-core';
import { signUp } from '../apps/api/src/testing/client';
import { createDeck } from '../apps/api/src/testing/decks';
import { soon } from './testing/checks';
import { launchChromium, openProfile } from './testing/chromium';
import { startDisplay } from './testing/desktop';
import { button } from './testing/editor';
import { frenchPairs, shown } from './testing/print';
import { startProduct } from './testing/server';

let product: Awaited<ReturnType<typeof startProduct>>;
let display: Awaited<ReturnType<typeof startDisplay>>;
let browser: Browser;

beforeAll(async () => {
  [product, display] = await Promise.all([startProduct(), startDisplay()]);
  // Without a display, Chromium has no print window.
  browser = await launchChromium({ headless: false, env: display.env });
});

afterAll(async () => {
  await browser?.close();
  await Promise.all([product?.stop(), display?.stop()]);
});

/** What the browser's own print window says, or null while there is none. */
async function readPrintWindow() {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const target = targetInfos.find(({ url }) => url.startsWith('chrome://print'));
  if (!target) return null;
  const { sessionId } = await session.send('Target.attachToTarget', { targetId: target.targetId });
  const answered = new Promise<{ message: string }>((resolve) =>
    session.once('Target.receivedMessageFromTarget', resolve),
  );
  const message = JSON.stringify({ id: 1, method: 'Accessibility.getFullAXTree' });
  await session.send('Target.sendMessageToTarget', { sessionId, message });
  const { nodes } = JSON.parse((await answered).message).result;
  return nodes.map(({ name }) => name?.value).join('\n');
}

test('Print opens the browser’s print window on the pages of the PDF', async () => {
  const teacher = await signUp(product.address);
  const deck = await createDeck(teacher, frenchPairs);
  const page = await (await openProfile(browser, product.address, teacher)).newPage();
  await page.goto(`/print/?deck=${deck.id}`);
  await shown(page, 'Sheet 1, front');
  expect(await readPrintWindow()).toBeNull();

  await button(page, 'Print').click();
  await soon(async () => expect(await readPrintWindow()).toMatch(/\b8 (pages|sheets)/), 40_000);
});
