// Makes the README's two pictures from the built product. Needs Chromium.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { signUp, type Client } from '../apps/api/src/testing/client';
import { print } from '../apps/api/src/testing/jobs';
import { launchChromium, openProfile } from '../e2e/testing/chromium';
import { startProduct } from '../e2e/testing/server';
import { readPdf } from '../packages/render/src/testing/read-pdf';

const CODE = 'sunny-otter-4821';

/** A face's file in the game's zip, or the first page of its `sheet` or `key`; its centre and width in pixels, and its turn in degrees. */
type Place = [face: string, x: number, y: number, width: number, turn: number];

interface Pile {
  title: string;
  deck: string;
  input: object;
  isRound?: boolean;
  places: Place[];
}

const PILES: Pile[] = [
  {
    title: 'Symbol match',
    deck: 'animals',
    input: { game: { symbolMatch: { cardCount: 2 } } },
    isRound: true,
    places: [
      ['001-front', 125, 125, 216, 0],
      ['002-front', 305, 200, 216, 0],
    ],
  },
  {
    title: 'Flashcards',
    deck: 'french',
    input: { game: { flashcards: {} }, print: { style: 'BAND', fontSize: 46 } },
    places: [
      ['001-back', 295, 172, 172, 8],
      ['001-front', 135, 158, 172, -6],
    ],
  },
  {
    title: 'Bingo',
    deck: 'animals',
    input: {
      game: { bingo: { kind: 'WORDS', cardCount: 2, gridSize: 3 } },
      print: { fontSize: 60 },
    },
    places: [
      ['002-front', 285, 168, 195, 8],
      ['001-front', 140, 160, 195, -6],
    ],
  },
  {
    title: 'Jigsaw',
    deck: 'fractions',
    input: { game: { jigsaw: { pairCount: 18 } } },
    places: [['key', 212, 162, 218, -3]],
  },
  {
    title: 'Crossword',
    deck: 'french',
    input: { game: { crossword: {} } },
    places: [['sheet', 212, 162, 218, 3]],
  },
  {
    title: 'Dominoes',
    deck: 'easy-words',
    input: { game: { dominoes: { cardCount: 2 } } },
    places: [
      ['001-front', 160, 98, 250, -4],
      ['002-front', 268, 228, 250, 3],
    ],
  },
];

async function copyStarter(teacher: Client, key: string): Promise<string> {
  const mutation = 'mutation ($key: String!) { deckCreateFromStarter(key: $key) { id } }';
  return (await teacher.ask(mutation, { key })).id;
}

const dataUrl = (type: string, bytes: Uint8Array): string =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

async function picturesOf(
  teacher: Client,
  input: object,
  places: Place[],
): Promise<Record<string, Uint8Array>> {
  const file = places[0]?.[0];
  const isPage = file === 'sheet' || file === 'key';
  const { bytes, keyUrl } = await print(teacher, { ...input, format: isPage ? 'PDF' : 'PNG' });
  if (!isPage) return unzipSync(bytes);
  const [page] = await readPdf(file === 'key' ? await teacher.download(keyUrl) : bytes);
  if (!page) throw new Error('The print has no page.');
  const { data, width, height } = await page.pixels(4);
  const png = await sharp(data, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
  return { [`card-${file}.png`]: png };
}

async function layOut(
  teacher: Client,
  { title, deck, input, isRound, places }: Pile,
): Promise<string> {
  const deckId = await copyStarter(teacher, deck);
  const pictures = await picturesOf(teacher, { ...input, deckId, seed: CODE }, places);
  const cards = places.map(([face, x, y, width, turn]) => {
    const png = pictures[`card-${face}.png`];
    if (!png) throw new Error(`${title} has no card ${face}.`);
    const style = `left: ${x}px; top: ${y}px; width: ${width}px; rotate: ${turn}deg`;
    return `<img src="${dataUrl('image/png', png)}" style="${style}; border-radius: ${isRound ? '50%' : '3px'}">`;
  });
  return `<figure>${cards.join('')}<figcaption>${title}</figcaption></figure>`;
}

/** The cards as they would lie on a table, once cut out. */
async function showGames(page: Page, teacher: Client): Promise<void> {
  const font =
    '../node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2';
  const piles = await Promise.all(PILES.map((pile) => layOut(teacher, pile)));
  await page.setContent(`<style>
    @font-face { font-family: Fraunces; font-weight: 100 900;
      src: url(${dataUrl('font/woff2', await readFile(new URL(font, import.meta.url)))}) }
    body { display: grid; grid: repeat(2, 375px) / repeat(3, 425px); place-content: center;
      height: 100vh; margin: 0; background: #eee9de }
    figure { position: relative; display: grid; place-content: end center; margin: 0 }
    figcaption { margin-bottom: 26px; color: #24211c; font: 560 23px Fraunces }
    img { position: absolute; translate: -50% -50%; box-shadow: 0 0 1px #3c2d1480, 1px 3px 5px #3c2d1430 }
  </style>${piles.join('')}`);
}

async function showApp(page: Page, teacher: Client): Promise<void> {
  const deck = await copyStarter(teacher, 'animals');
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(`/print/?deck=${deck}&game=symbolMatch&code=${CODE}`);
  await page.getByText('57 cards of 8').waitFor();
  await page.getByAltText('Sheet 1').evaluate((image: HTMLImageElement) => image.decode());
}

const product = await startProduct();
const browser = await launchChromium();
try {
  const teacher = await signUp(product.address, 'Teacher');
  const screen = { viewport: { width: 1320, height: 800 }, deviceScaleFactor: 1.5 };
  const profile = await openProfile(browser, product.address, teacher, screen);
  for (const [name, show] of Object.entries({ app: showApp, games: showGames })) {
    const page = await profile.newPage();
    await show(page, teacher);
    await page.evaluate(() => document.fonts.ready);
    const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
    const picture = sharp(await page.screenshot({ animations: 'disabled' }));
    const { size } = await picture.png({ palette: true, dither: 0, effort: 10 }).toFile(path);
    console.log(`${path}: ${Math.round(size / 1000)} kB`);
  }
} finally {
  await browser.close();
  await product.stop();
}
