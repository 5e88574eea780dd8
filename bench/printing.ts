// The printing figures that need no server, as a Markdown table. Run it with tsx.
import { normalisePicture } from '@deckwright/render';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { startChromium } from './chromium-baseline';
import { previewDeck, printDeck, textCards, type Faces } from './print-deck';
import { printWithViewAndText } from './react-pdf-baseline';
import { wordPairs, type Pair } from './word-pairs';

const ROUNDS = 3;

type Work = (pairs: Pair[]) => Promise<unknown>;
const print: Work = (pairs) => printDeck(textCards(pairs));
const preview: Work = (pairs) => previewDeck(textCards(pairs));

/** Median wall times in ms. Entrants take turns, so that a busy spell falls on them all. */
async function race<Name extends string>(entrants: Record<Name, [Work, number]>, rounds = ROUNDS) {
  const runs = Object.entries<[Work, number]>(entrants).map(([name, [work, count]]) => ({
    name,
    work,
    count,
    times: [] as number[],
  }));
  for (const { work, count } of runs) await work(wordPairs(Math.min(count, 500)));
  for (let round = 0; round < rounds; round++) {
    for (const { work, count, times } of runs) {
      const pairs = wordPairs(count);
      const start = performance.now();
      await work(pairs);
      times.push(performance.now() - start);
    }
  }
  const medians = runs.map(({ name, times }) => [name, times.sort((a, b) => a - b)[rounds >> 1]]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

function peakMemory(pairs: number): number {
  const script = fileURLToPath(new URL('peak-memory.ts', import.meta.url));
  return Number(execFileSync(process.execPath, [...process.execArgv, script, `${pairs}`]));
}

/** Noise stands in for photos: coarse grain compresses like a scene, fine grain worse than any. */
async function photoDeck(grain: number): Promise<string> {
  const stored = new Map<string, Uint8Array>();
  async function face(text: string) {
    const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
    const create = {
      width: 1600 / grain,
      height: 1200 / grain,
      channels: 3,
      background: 'grey',
      noise,
    } as const;
    const grains = await sharp({ create }).jpeg({ quality: 95 }).toBuffer();
    const upload = await sharp(grains).resize(1600).jpeg({ quality: 90 }).toBuffer();
    const { bytes, width, height } = await normalisePicture(upload);
    stored.set(text, bytes);
    return { text, hint: '', picture: { id: text, width, height } };
  }
  const cards: Faces[] = [];
  for (const [front, back] of wordPairs(50))
    cards.push(await Promise.all([face(front), face(back)]));
  const start = performance.now();
  const pdf = await printDeck(cards, async (id) => stored.get(id) ?? new Uint8Array());
  return `${(pdf.length / 1e6).toFixed(1)} MB, in ${ms(performance.now() - start)}`;
}

const ms = (time: number) => `${Math.round(time).toLocaleString('en')} ms`;
const times = (ratio: number) => `${ratio.toFixed(1)}×`;

const chromium = await startChromium();
const pdf = await race({
  small: [print, 500],
  large: [print, 5000],
  chromium: [chromium.print, 5000],
  viewAndText: [printWithViewAndText, 5000],
}).finally(chromium.close);
const page = await race(
  { small: [preview, 30], medium: [preview, 300], large: [preview, 3000] },
  7,
);
const [smallPeak, largePeak] = [peakMemory(500), peakMemory(5000)];

const rows = [
  ['Work', 'Measured', 'Target'],
  ['---', '---', '---'],
  ['5,000 text pairs to PDF bytes', ms(pdf.large), ''],
  [
    'The same in headless Chromium',
    `${ms(pdf.chromium)}: ${times(pdf.chromium / pdf.large)} as long`,
    '3× or more',
  ],
  [
    'The same with `<View>` and `<Text>`',
    `${ms(pdf.viewAndText)}: ${times(pdf.viewAndText / pdf.large)} as long`,
    '4× or more',
  ],
  [
    '500 to 5,000 pairs, time',
    `${ms(pdf.small)} to ${ms(pdf.large)}: ${times(pdf.large / pdf.small)}`,
    '12× at most',
  ],
  [
    '500 to 5,000 pairs, peak memory',
    `${smallPeak.toFixed()} MB to ${largePeak.toFixed()} MB`,
    '300 MB more at most',
  ],
  ['50 pairs, a photo on every face', await photoDeck(16), 'under 10 MB'],
  ['The same with busy photos', await photoDeck(2), 'under 10 MB'],
  [
    'A preview page of 30, 300 and 3,000 new cards, without the server',
    Object.values(page).map(ms).join(', '),
    '',
  ],
];
console.log(rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
