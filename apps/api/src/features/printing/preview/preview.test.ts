import { GAME_NAMES, gameNamed } from '@deckwright/games';
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import type { Client } from '../../../testing/client';
import { createDeck, numberedPairs } from '../../../testing/decks';
import { flashcardsOf, print } from '../../../testing/jobs';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
let teacher: Client;
let deck: { id: string };
beforeAll(async () => {
  teacher = await server.signUp();
  deck = await createDeck(teacher, numberedPairs(13));
});
afterEach(() => void jest.restoreAllMocks());

const preview = (fields: string, input: object) =>
  teacher.ask(`query ($input: GenerationInput!) { preview(input: $input) { ${fields} } }`, {
    input,
  });

const planWithSheet = (number: number) => `
  fingerprint keyPageCount settled { options } sheet(number: ${number}) { frontSvg backSvg }
  dense: sheetCountWith(print: { packing: DENSE }) folded: sheetCountWith(print: { duplex: FOLD })`;

test.each(GAME_NAMES)(
  'a change to %s costs one deal and one layout, whatever is asked of it',
  async (name) => {
    // The tasks run here, where they can be counted. The threads' own tests keep an account on one thread.
    jest
      .spyOn(server.services.threads, 'run')
      .mockImplementation(async (task, input) => (await task.load())(structuredClone(input), {}));
    const work = (['deal', 'layOut'] as const).map((step) => jest.spyOn(gameNamed(name), step));
    const inGroups = numberedPairs(13).map(([front], index) => [front, `group ${index % 3}`]);
    const { id: deckId } = name === 'sort' ? await createDeck(teacher, inGroups) : deck;
    async function costOfShowing(changes: object) {
      work.forEach((step) => step.mockClear());
      const game = { [name]: name === 'bingo' ? { kind: 'WORDS' } : {} };
      const input = { deckId, game, seed: 'counted', ...changes };
      await preview(planWithSheet(1), input);
      await preview('warnings { message }', input);
      await preview(planWithSheet(2), input);
      return work.map((step) => step.mock.calls.length);
    }
    expect(await costOfShowing({})).toEqual([1, 1]);
    expect(await costOfShowing({ sets: 2 })).toEqual([1, 1]);
    expect(await costOfShowing({ sets: 2, print: { gutter: 8 } })).toEqual([0, 1]);
  },
);

test.each([
  ['LONG_EDGE', 3, 4],
  ['MANUAL', 2, 6],
])('with %s, the second sheet is pages %i and %i', async (duplex, front, back) => {
  const { sheet, frontSvg, backSvg } = await preview(
    `sheet(number: 2) { frontSvg backSvg } frontSvg: pageSvg(page: ${front}) backSvg: pageSvg(page: ${back})`,
    flashcardsOf(deck, { print: { duplex } }),
  );
  expect(sheet).toEqual({ frontSvg, backSvg });
});

test('a sheet past the end is the last, and one before the start is refused', async () => {
  const input = flashcardsOf(deck, { print: { paper: 'LETTER', duplex: 'FOLD' } });
  const { sheet, sheetCount } = await preview(
    'sheetCount sheet(number: 99) { number width height backSvg }',
    input,
  );
  expect(sheet).toEqual({ number: sheetCount, width: 215.9, height: 279.4, backSvg: null });
  const query =
    'query ($input: GenerationInput!) { preview(input: $input) { sheet(number: 0) { number } } }';
  expect(await teacher.refusal(query, { input })).toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('a preview reports what the game settled', async () => {
  const input = { deckId: deck.id, game: { symbolMatch: { backs: 'PATTERN' } } };
  expect((await preview('settled { options hasBacks heeds }', input)).settled).toEqual({
    options: { symbolsPerCard: 4, cardCount: 13, side: 'FRONT', shape: 'ROUND', backs: 'PATTERN' },
    hasBacks: true,
    heeds: [],
  });
});

test('the rules give the defaults and ranges with no deck', async () => {
  const rules = await teacher.ask(`{ printRules {
    defaults ranges { fontSize { min max } } limits { sets }
    games(inputs: [{ loop: {} }, { flashcards: { shuffle: true } }]) { options isShuffled mayKeepClashes }
  } }`);
  expect(rules).toMatchObject({
    defaults: { gutter: 5, typeface: 'SANS' },
    ranges: { fontSize: { min: 8, max: 200 } },
    limits: { sets: 40 },
    games: [
      { options: { startLabel: 'Start' }, mayKeepClashes: false },
      { options: { firstSide: 'FRONT' }, isShuffled: true, mayKeepClashes: true },
    ],
  });
});

test.each([
  ['PDF', [{ code: 'NEAR_PAPER_EDGE' }]],
  ['PNG', []],
])(
  'a preview and a job agree on whether a %s is near the edge of the paper',
  async (format, warnings) => {
    const input = flashcardsOf(deck, { format, print: { cardSize: 'SQUARE_L' } });
    expect(await preview('warnings { code }', input)).toEqual({ warnings });
    expect(await print(teacher, input)).toMatchObject({ warnings });
  },
);

test('a worksheet whose pages may break elsewhere has another fingerprint', async () => {
  const input = { deckId: deck.id, game: { wordList: {} }, seed: 'same' };
  const [usual, firstSheet, larger] = await Promise.all(
    [{}, { sheets: [1] }, { fontSize: 60 }].map((print) =>
      preview('fingerprint', { ...input, print }),
    ),
  );
  expect(firstSheet).toEqual(usual);
  expect(larger).not.toEqual(usual);
});
