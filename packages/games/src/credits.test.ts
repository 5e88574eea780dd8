import { DRAWINGS_CREDIT, type Face } from '@deckwright/deck';
import type { PrintDocument } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { expect, test } from '@jest/globals';
import { range } from './lists';
import { GAME_NAMES } from './printables';
import { deal } from './testing/deals';
import { deckOf } from './testing/decks';
import { oblongs } from './testing/pictures';
import { layOut, wordsIn } from './testing/printing';
import { suitedTo } from './testing/suited-decks';

const CREDIT = 'Sergio Palao, ARASAAC (arasaac.org), © Gobierno de Aragón, CC BY-NC-SA 4.0';
const { pictures, source } = await oblongs(26);

function credited(creditOf: (n: number) => string) {
  const face = (n: number, text: string): Partial<Face> => ({
    text,
    picture: pictures[n],
    pictureNotes: { description: '', credit: creditOf(n) },
  });
  const word = (n: number) => `${String.fromCharCode(97 + n)}ate`;
  return deckOf(range(26).map((n) => [face(n, word(n)), face(n, `the ${n}th`)]));
}

const pagesOf = (document: PrintDocument) =>
  range(document.pageCount).map((n) => document.page(n + 1));
const squeezed = (text: string) => text.replace(/\s/g, '');
const textOf = (document: PrintDocument) => squeezed(pagesOf(document).flatMap(wordsIn).join(''));

test.each(GAME_NAMES)('%s and its key carry the credits of their pictures', async (name) => {
  const options =
    {
      bingo: { kind: 'WORDS', cardCount: 2 },
      symbolMatch: { symbolsPerCard: 3 },
      wordSearch: { clues: true },
    }[name as string] ?? {};
  const deck = suitedTo(
    name,
    credited((n) => (n % 2 ? CREDIT : DRAWINGS_CREDIT)),
  );
  const { document, key } = await layOut(deal(deck, { [name]: options }), {}, source);
  const illustrated = [document, key()].filter(
    (one) =>
      one &&
      pagesOf(one)
        .flatMap((page) => leavesOf(page))
        .some(({ kind }) => kind === 'picture'),
  );
  expect(illustrated).toContain(document);
  for (const one of illustrated) expect(textOf(one!)).toContain(squeezed(CREDIT));
});

test.each([
  ['flashcards', { packing: 'DENSE', margin: 0, cardWidth: 70, cardHeight: 99 }],
  ['wordList', {}],
])('credits that %s has no room for get a last sheet', async (name, print) => {
  const creditOf = (n: number) => `Photo number ${n} by Class 4, CC BY 4.0`;
  const [bare, drawn, full] = await Promise.all(
    [() => '', () => DRAWINGS_CREDIT, creditOf].map((credit) =>
      layOut(deal(credited(credit), { [name]: {} }), print, source),
    ),
  );
  expect(drawn.document.sheetCount).toBe(bare.document.sheetCount);
  expect(full.document.sheetCount).toBe(bare.document.sheetCount + 1);
  for (const n of range(26)) expect(textOf(full.document)).toContain(squeezed(creditOf(n)));
});

test('an emoji in the text is credited, and words alone are not', async () => {
  const printed = async (text: string) =>
    textOf((await layOut(deal(deckOf([[text, 'cat']]), { flashcards: {} }))).document);
  expect(await printed('🐈')).toContain('Twemoji');
  expect(await printed('chat')).not.toContain('Pictures');
});
