import { DUPLEX_MODES } from '@deckwright/layout';
import { expect, test } from '@jest/globals';
import { range } from '../lists';
import { deal } from '../testing/deals';
import { pairs } from '../testing/decks';
import { layOut, wordsIn } from '../testing/printing';

const dealt = deal(pairs(8), { memory: { backs: 'PATTERN' } }, { sets: 2 });

test.each(DUPLEX_MODES)('the rules take one more sheet, and move no card: %s', async (duplex) => {
  const plain = await layOut(dealt, { duplex });
  const { document } = await layOut(dealt, { duplex, rulesCard: true });
  const last = plain.document.sheetCount + 1;
  expect(document.sheetCount).toBe(last);
  expect(document.pageCount).toBe(duplex === 'FOLD' ? last : 2 * last);
  expect(document.cardCount).toBe(32);

  const firstCards = (from: typeof document) =>
    range(last - 1, 1).flatMap((sheet) =>
      Object.values(from.pagesOf(sheet)).map((page) => page && from.page(page).items[0]),
    );
  expect(firstCards(document)).toEqual(firstCards(plain.document));
  const { front, back } = document.pagesOf(last);
  const headings = (page: number) => wordsIn(document.page(page)).filter((w) => w === 'Memory');
  expect(headings(front)).toHaveLength(2);
  if (back) expect(headings(back)).toEqual([]);
});

test('the sheet of rules prints alone', async () => {
  const { document, warnings } = await layOut(dealt, { rulesCard: true, sheets: [4] });
  expect([document.pageCount, document.cardCount, warnings()]).toEqual([2, 0, []]);
  expect(wordsIn(document.page(1)).join(' ')).toContain('the most pairs wins');
});
