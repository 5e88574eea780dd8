import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../../testing/client';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
let teacher: Client;
beforeAll(async () => {
  teacher = await server.signUp();
});

const DRAWING = '{ path width ascent descent }';
const DRAW = `query ($tex: [String!]!) { formulas(tex: $tex) { tex problem inline ${DRAWING} display ${DRAWING} } }`;

test('each formula has its drawings or its problem, in the order asked', async () => {
  const tex = ['\\frac{3}{4}', '\\frc{3}{4}', '\\ce{H2O}', '\\frac{3}{4}'];
  const formulas = await teacher.ask(DRAW, { tex });
  expect(formulas.map((formula) => formula.tex)).toEqual(tex);
  const [fraction, misspelt, water] = formulas;
  expect(fraction.display.ascent).toBeGreaterThan(fraction.inline.ascent);
  expect(water).toMatchObject({ problem: null, inline: { path: expect.stringMatching(/^M/) } });
  expect(misspelt).toMatchObject({ inline: null, problem: expect.stringContaining('“\\frc”') });
});

test('too many at once are refused', async () => {
  const refusal = await teacher.refusal(DRAW, { tex: Array(201).fill('x') });
  expect(refusal.code).toBe('LIMIT_EXCEEDED');
});

test('a formula that cannot be read is kept, marked, and refused at printing', async () => {
  const cards = ['x^2', '\\frac{1}{2', 'y^'].map((tex, index) => ({
    front: { html: `<tex>${tex}</tex>` },
    back: { text: `${index}` },
  }));
  const deck = await teacher.ask(
    `mutation ($cards: [CardInput!]) { deckCreate(input: { title: "A", cards: $cards }) {
      id cards { nodes { id } } problems { code message cardIds }
    } }`,
    { cards },
  );
  const [, second, third] = deck.cards.nodes.map(({ id }) => id);
  expect(deck.problems).toEqual([
    { code: 'UNREADABLE_FORMULA', message: expect.stringContaining('curly'), cardIds: [second] },
    { code: 'UNREADABLE_FORMULA', message: expect.stringContaining('missing'), cardIds: [third] },
  ]);
  const refusal = await teacher.refusal(
    'query ($id: ID!) { preview(input: { deckId: $id, game: { flashcards: {} } }) { pageCount } }',
    deck,
  );
  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', cardIds: [second, third] });
  expect(refusal.message).toMatch(/row 2.*curly brackets.*row 3/);
});
