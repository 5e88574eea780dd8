import { PAPERS, printOptionsSchema } from '@deckwright/layout';
import { renderPdf } from '@deckwright/render';
import { describe, expect, test } from '@jest/globals';
import { marked, readPdf } from '../../../render/src/testing/read-pdf';
import { range } from '../lists';
import { deal, rejectionOf } from '../testing/deals';
import { awkward, deckOf, pairs } from '../testing/decks';
import { noPictures } from '../testing/pictures';
import { layOut, wordsIn } from '../testing/printing';
import { english } from '../testing/wording';
import { french } from './testing/lists';

const WORKSHEETS = [
  { wordList: {} },
  { test: { kind: 'WRITE' } },
  { test: { kind: 'CHOOSE', versions: 2 } },
  { test: { kind: 'MATCH' } },
  { wordSearch: { clues: true } },
  { crossword: { wordBank: true } },
];

const essays = deckOf(
  range(8).map((n) => [`planet${n}`, `Story ${n}. ${'It goes on and on. '.repeat(100)}`]),
);

describe.each(WORKSHEETS)('%j', (game) => {
  test('has its title, lines for name and date, and code, with 20 words on one page', async () => {
    const { document } = await layOut(deal(french(20), game), { paper: 'LETTER' });
    expect(document.pageCount).toBe(game.test?.versions ?? 1);
    expect(wordsIn(document.page(1))).toEqual(
      expect.arrayContaining([french(0).title, 'Name', 'Date', 'Code test']),
    );
  });

  test('keeps 10 mm from the edge of the paper, as its key does', async () => {
    const long = { ...awkward, title: 'A very long title '.repeat(11) };
    const { document, key } = await layOut(deal(long, game), { fontSize: 200 });
    for (const part of [document, key()].filter((one) => one !== null)) {
      for (const page of (await readPdf(await renderPdf(part, noPictures))).slice(0, 2)) {
        const { x, y, width, height } = (await page.pixels(2)).find(marked)!;
        const margins = [x, y, PAPERS.A4.width - x - width, PAPERS.A4.height - y - height];
        expect(Math.min(...margins)).toBeGreaterThanOrEqual(10);
      }
    }
  });

  test('prints the longest faces, and names those that suffer', async () => {
    const { document, key, warnings } = await layOut(deal(essays, game), { paper: 'LETTER' });
    expect(key()?.pageCount).not.toBe(0);
    expect(document.pageCount).toBeGreaterThan(1);
    for (const { message } of warnings()) expect(english(message)).toMatch(/row 1.*larger paper/);
  });
});

test('chosen sheets print alone, and keep their page numbers', async () => {
  const dealt = deal(pairs(60), { wordList: {} }, { sets: 2 });
  const { document, sheetCountWith } = await layOut(dealt, { sheets: [2, 3] });
  const numbers = [1, 2].map((page) => wordsIn(document.page(page)).at(-1));
  expect([document.pageCount, ...numbers]).toEqual([2, 'Page 2 of 2', 'Page 1 of 2']);
  expect(sheetCountWith(printOptionsSchema.parse({}))).toBe(4);
  expect((await rejectionOf(layOut(dealt, { sheets: [5] }))).message).toMatch(/from 1 to 4/);
});
