import { beforeAll, expect, test } from '@jest/globals';
import { readPdf } from '../../../../../packages/render/src/testing/read-pdf';
import type { Client } from '../../testing/client';
import { createDeck, numberedPairs, UPDATE_CARD } from '../../testing/decks';
import { CREATE_JOB, flashcardsOf, print } from '../../testing/jobs';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
let teacher: Client;
beforeAll(async () => {
  teacher = await server.signUp();
});

const GAME = `query ($id: ID!) { generationJob(id: $id) {
  bingo { columns cards calls { letter said { text } answer { text } } }
} }`;

test.each([
  ['WORDS', 3, /(?:mot|word) \d+/g],
  ['BALL_75', 5, /\b[BINGO] \d+/g],
  ['BALL_90', 9, null],
])('%s is called as it was printed, though the deck has changed', async (kind, columns, call) => {
  const deck = await createDeck(teacher, numberedPairs(14));
  const options = { kind, cardCount: 2, slips: false, ...(kind === 'WORDS' && { gridSize: 3 }) };
  const job = await print(teacher, { deckId: deck.id, game: { bingo: options }, seed: 'a' });
  const input = { front: { text: 'changed' } };
  await teacher.ask(UPDATE_CARD, { id: deck.cards[0].id, revision: 1, input });

  const { bingo } = await teacher.ask(GAME, job);
  expect(bingo.columns).toBe(columns);
  const [sheet] = await readPdf(job.bytes);
  for (const [index, cells] of bingo.cards.entries()) {
    const texts = cells.filter(Boolean).map((number) => {
      const { said, answer } = bingo.calls[number - 1];
      return (answer ?? said).text;
    });
    expect(sheet.text.replace(/\s/g, '')).toContain(
      `${texts.join('')}FrenchNo.${index + 1}`.replace(/\s/g, ''),
    );
  }
  const said = bingo.calls.flatMap(({ letter, said, answer }) =>
    letter ? `${letter} ${said.text}` : [said.text, answer?.text],
  );
  const [key] = await readPdf(await teacher.download(job.keyUrl));
  if (call) expect(key.text.match(call)).toEqual(said);
  else expect(new Set(said.filter(Boolean)).size).toBe(90);
});

test('the largest game comes whole, and another game has no calls', async () => {
  const input = { game: { bingo: { kind: 'BALL_90', cardCount: 3000 } }, print: { sheets: [1] } };
  const { bingo } = await teacher.ask(GAME, await teacher.ask(CREATE_JOB, { input }));
  expect(bingo.cards).toHaveLength(3000);
  const cards = flashcardsOf(await createDeck(teacher, numberedPairs(1)));
  const other = await teacher.ask(CREATE_JOB, { input: cards });
  expect((await teacher.ask(GAME, other)).bingo).toBeNull();
});
