import { printOptionsSchema } from '@deckwright/layout';
import { measurer, silhouettesFrom } from '@deckwright/render';
import { expect, test } from '@jest/globals';
import { assessGames } from '../assess-games';
import { range } from '../lists';
import { GAME_NAMES, type GameInput } from '../printables';
import { suggestGames } from '../suggest-games';
import { refusalOf, rejectionOf, textsOf, withDefaults } from '../testing/deals';
import { deckOf, pairs, titled, words } from '../testing/decks';
import { noPictures } from '../testing/pictures';
import { wordsIn } from '../testing/printing';
import { suitedTo } from '../testing/suited-decks';
import { english } from '../testing/wording';
import { dealPack, type PackDeck, type PackInput } from './deal-pack';
import { layOutPack } from './lay-out-pack';
import { dealsOf, type Pack } from './pack';

const pack = (decks: PackDeck[], game: GameInput, rest: Partial<PackInput> = {}) =>
  dealPack({ decks, game, seed: 'test', wording: english, ...rest });

const tools = { measurer, wording: english, silhouetteOf: silhouettesFrom(noPictures) };
const layOut = (dealt: Pack, print = {}) =>
  layOutPack(dealt, printOptionsSchema.parse(print), tools);

const unit = (title: string, count: number) =>
  titled(title, deckOf(range(count, 1).map((n) => [`q${title}${n}`, `a${title}${n}`])));

/** Two sheets, one with no backs, and one more. */
const term = [unit('A', 5), titled('B', words('qB1')), unit('C', 2)];

async function pagesOf(print: object) {
  const { document } = await layOut(pack(term, { flashcards: {} }), print);
  const pages = range(document.pageCount, 1).map((page) => wordsIn(document.page(page)));
  return {
    document,
    pages,
    firsts: pages.map((page) => page.find((word) => /^[qa][A-C]/.test(word))),
  };
}

test.each([
  ['LONG_EDGE', 'qA1 aA1 qA5 aA5 qB1 - qC1 aC1'],
  ['SHORT_EDGE', 'qA1 aA1 qA5 aA5 qB1 - qC1 aC1'],
  ['MANUAL', 'qA1 qA5 qB1 qC1 aA1 aA5 - aC1'],
  ['FOLD', 'qA1 qA3 qA5 qB1 qC1'],
])('every back stays with its front: %s', async (duplex, order) => {
  const { firsts } = await pagesOf({ duplex });
  expect(firsts.map((word) => word ?? '-').join(' ')).toBe(order);
});

test('a label has its deck’s title, and the numbers of the whole pack', async () => {
  const { pages } = await pagesOf({ duplex: 'MANUAL' });
  expect(pages[3]!.join('|')).toMatch(/\|C\|Sheet 4 of 4, front.*pages 1–4.*pages 5–8/);
});

test('a sheet is chosen by the number in its margin', async () => {
  const { document, firsts, pages } = await pagesOf({ sheets: [2, 4] });
  expect(firsts).toEqual(['qA5', 'aA5', 'qC1', 'aC1']);
  expect(pages[2]).toContain('Sheet 4 of 4, front');
  expect(document.cardCount).toBe(3);
});

test('decks that cannot make it are named with their reasons, and can be left out', () => {
  const decks = [unit('A', 6), unit('B', 1), titled('C', pairs(0)), unit('D', 6)];
  const { message, details } = refusalOf(() => pack(decks, { memory: {} }));
  expect(message).toMatch(/^“B”: .* 1 .*“C”: .* 0 /);
  expect(details).toMatchObject({
    deckIds: ['B', 'C'],
    fixes: [{ input: { deckIds: ['A', 'D'] } }],
  });
});

test('so is one that cannot be drawn', async () => {
  const dealt = pack([unit('A', 1), titled('B', words('𓀀'))], { flashcards: {} });
  expect((await rejectionOf(layOut(dealt))).message).toMatch(/^“B”: /);
});

test('what stops every deck alike names none', async () => {
  const refusal = await rejectionOf(
    layOut(pack(term, { flashcards: {} }), { cardWidth: 400, cardHeight: 400 }),
  );
  expect(refusal.message).not.toContain('“A”');
});

test('a count is the most that a deck uses', () => {
  const dealt = pack([unit('A', 8), unit('B', 20)], { memory: { pairCount: 12 } });
  expect(dealsOf(dealt).map((deal) => textsOf(deal).length)).toEqual([16, 24]);
  expect(dealt.options).toMatchObject({ pairCount: 12 });
  expect(dealt.warnings.map(({ message }) => english(message))).toEqual([
    expect.stringMatching(/^“A”: .*12.*8/),
  ]);
});

test('the limit on cards holds for the sum', () => {
  const decks = [unit('A', 600), unit('B', 600)];
  expect(refusalOf(() => pack(decks, { flashcards: {} }, { sets: 40 })).code).toBe(
    'LIMIT_EXCEEDED',
  );
});

test('each deck is shuffled in its own way, whichever others are there', () => {
  const [a, b] = [titled('A', pairs(12)), titled('B', pairs(12))];
  const tests = (decks: PackDeck[]) =>
    dealsOf(pack(decks, { test: { kind: 'CHOOSE' } })).map((deal) => textsOf(deal));
  const [first, second] = tests([a, b]);
  expect(first).not.toEqual(second);
  expect(tests([b])).toEqual([second]);
});

test('chosen cards stay with their decks', () => {
  const dealt = pack(term, { flashcards: {} }, { cardIds: ['C c2', 'A c1'] });
  expect(dealsOf(dealt).map((deal) => textsOf(deal))).toEqual([[['qA1', 'aA1']], [['qC2', 'aC2']]]);
});

test.each(GAME_NAMES)('%s makes a pack, with one key', async (game) => {
  const dealt = pack(
    [titled('A', suitedTo(game, pairs(16))), titled('B', suitedTo(game, pairs(16)))],
    withDefaults(game),
  );
  const { document, parts, key } = await layOut(JSON.parse(JSON.stringify(dealt)));
  expect(document.sheetCount).toBe(parts[0]!.sheetCount + parts[1]!.sheetCount);
  const answers = key();
  if (answers) expect(wordsIn(answers.page(answers.pageCount))).toContain('B');
});

test('a tile counts the decks that cannot make it, or says what is missing where none can', () => {
  const tiles = assessGames([unit('A', 3), unit('B', 1)], { eachDeck: true });
  expect(
    Object.fromEntries(tiles.map(({ game, summary }) => [game, english(summary)])),
  ).toMatchObject({
    flashcards: 'One for each of 2 decks',
    memory: '1 of the 2 decks cannot make this',
    sort: expect.stringMatching(/^Needs /),
  });
});

test('what is suggested for a long deck and a short one makes every game that their tiles promise', () => {
  const decks = [titled('A', pairs(70)), titled('B', pairs(11))];
  const use = { eachDeck: true, pupils: 20 };
  const ready = assessGames(decks, use).filter((one) => one.ready);
  expect(ready.length).toBeGreaterThan(8);
  const { games } = suggestGames(decks, use);
  for (const { game } of ready) {
    const { input } = games.find((one) => one.game === game)!;
    expect(pack(decks, withDefaults(game, input.game[game]!)).parts).toHaveLength(2);
  }
});

test('a pack of bingo has a call sheet for each deck, under its title', async () => {
  const { key } = await layOut(
    pack([unit('A', 12), unit('B', 10)], { bingo: { kind: 'WORDS', slips: false } }),
  );
  const sheets = range(key()!.pageCount, 1).map((page) => wordsIn(key()!.page(page)));
  expect(
    sheets.map((words) => [
      words.includes('Bingo: call sheet'),
      words.find((word) => /^[AB]$/.test(word)),
      words.filter((word) => /^a[AB]\d/.test(word)).length,
    ]),
  ).toEqual([
    [true, 'A', 12],
    [true, 'B', 10],
  ]);
});
