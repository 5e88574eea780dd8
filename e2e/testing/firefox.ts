import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from '@jest/globals';
import type { Browser } from 'puppeteer-core';
import { launchFirefox } from './desktop';
import { startProduct } from './server';

/** Gives a test file its own server, and a Firefox with a folder for its downloads. */
export function useFirefox() {
  const app = {} as {
    product: Awaited<ReturnType<typeof startProduct>>;
    browser: Browser;
    downloads: string;
  };

  beforeAll(async () => {
    app.downloads = await mkdtemp(join(tmpdir(), 'deckwright-downloads-'));
    [app.product, app.browser] = await Promise.all([startProduct(), launchFirefox(app.downloads)]);
  });

  afterAll(async () => {
    await Promise.all([app.browser?.close(), app.product?.stop()]);
    await rm(app.downloads, { recursive: true });
  });

  return app;
}
