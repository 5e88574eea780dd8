import { expect } from '@jest/globals';
import axe from 'axe-core';
import { setTimeout } from 'node:timers/promises';
import type { Page } from 'playwright-core';

/** Runs an assertion again until it holds, since the page and the server take their time. */
export async function soon(assertion: () => Promise<unknown>, patience = 15_000) {
  for (const end = Date.now() + patience; ; await setTimeout(50)) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** No axe violation, by WCAG 2.2 AA and best practice, and no sideways scrolling. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const results = await (globalThis as unknown as { axe: typeof axe }).axe.run(
      // What react-aria has announced stays in the page a while, and may name a button that has gone.
      { exclude: '[data-live-announcer]' },
      {
        rules: { 'target-size': { enabled: true } },
      },
    );
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
    );
  });
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()!.width,
  );
}
