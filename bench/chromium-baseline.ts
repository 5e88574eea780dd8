import { chromium } from 'playwright-core';
import { readAsset } from '../packages/render/src/assets';
import { pagesOf, type Pair } from './word-pairs';

/** The same font, cards and cut lines. It is spared the 85% rule and the margin label. */
const STYLE = `
  @font-face { font-family: Card; src: url(data:font/ttf;base64,${readAsset('fonts/NotoSans-Regular.ttf').toString('base64')}) }
  @page { size: A4; margin: 0 }
  body { margin: 0; font: 32px/1.2 Card; text-align: center }
  section { display: grid; grid: 95mm 95mm / 70mm 70mm; gap: 5mm; padding: 51mm 32.5mm 0; break-after: page }
  div { display: grid; place-content: center; padding: 3mm; outline: 0.15mm solid #888 }`;

export interface ChromiumPrinter {
  print(pairs: Pair[]): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** A running headless Chromium, found at `CHROMIUM_PATH`, so that its start-up is not timed. */
export async function startChromium(): Promise<ChromiumPrinter> {
  const executablePath = process.env.CHROMIUM_PATH ?? '/usr/bin/chromium';
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  return {
    async print(pairs) {
      const sheets = pagesOf(pairs).map(
        (texts) => `<section>${texts.map((text) => `<div>${text}</div>`).join('')}</section>`,
      );
      await page.setContent(`<!doctype html><style>${STYLE}</style>${sheets.join('')}`);
      await page.evaluate('document.fonts.ready');
      return page.pdf({ preferCSSPageSize: true });
    },
    close: () => browser.close(),
  };
}
