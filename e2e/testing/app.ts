import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { signUp, type Client } from '../../apps/api/src/testing/client';
import { launchChromium, openProfile } from './chromium';
import { startProduct } from './server';

export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const dark = { colorScheme: 'dark' } as const;

/** Gives a test file its own server and browser. A console error or an outside request fails the test. */
export function useApp(settings: Record<string, string> = {}) {
  let product: Awaited<ReturnType<typeof startProduct>>;
  let browser: Browser;
  let faults: string[] = [];
  let tolerated: RegExp[] = [];

  beforeAll(async () => {
    product = await startProduct(settings);
    browser = await launchChromium();
  });

  afterEach(async () => {
    const found = faults.filter((fault) => !tolerated.some((pattern) => pattern.test(fault)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults = [];
    tolerated = [];
    expect(found).toEqual([]);
  });

  afterAll(() => Promise.all([browser?.close(), product?.stop()]));

  return {
    get address() {
      return product.address;
    },
    output: () => product.output(),
    /** A new account, as a client of the API, to set the scene with. */
    signUp: (name?: string) => signUp(product.address, name),
    /** For what this test causes on purpose, such as the 401 of a wrong password. */
    tolerate: (pattern: RegExp) => void tolerated.push(pattern),

    async visit(person: Client | null, path: string, options?: BrowserContextOptions) {
      const context = await openProfile(browser, product.address, person, options);
      context.on('weberror', (thrown) => faults.push(`Uncaught ${thrown.error().stack}`));
      context.on('console', (message) => {
        if (message.type() === 'error')
          faults.push(`${message.text()} (${message.location().url})`);
      });
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        if (protocol !== 'data:' && origin !== product.address)
          faults.push(`Outside request to ${origin}`);
      });
      const page = await context.newPage();
      await page.goto(path);
      return page;
    },
  };
}
