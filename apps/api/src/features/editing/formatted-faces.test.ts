import { beforeAll, expect, test } from '@jest/globals';
import type { Client } from '../../testing/client';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
let teacher: Client;
beforeAll(async () => {
  teacher = await server.signUp();
});

const CARDS = 'id version cards { nodes { id front { text html } back { text html } } }';
const CREATE = `mutation ($cards: [CardInput!]) { deckCreate(input: { title: "A", cards: $cards }) { ${CARDS} } }`;
const UPDATE = `mutation ($id: ID!, $front: FaceInput) {
  cardUpdate(id: $id, expectedRevision: 1, input: { front: $front }) { revision }
}`;
const create = (...fronts) => teacher.ask(CREATE, { cards: fronts.map((front) => ({ front })) });
const frontsOf = (deck) => deck.cards.nodes.map(({ front }) => front);

test('html is written afresh with its plain reading, and text stays literal', async () => {
  const deck = await create(
    { html: '10<SUP onclick="x()">3</SUP><script>x()</script>' },
    { text: '<b>**a**</b>\n\\(x\\)' },
    { text: '10³', html: '10<sup>3</sup>' },
  );
  expect(frontsOf(deck)).toEqual([
    { text: '10³', html: '10<sup>3</sup>' },
    { text: '<b>**a**</b>\n\\(x\\)', html: '&lt;b&gt;**a**&lt;/b&gt;<br>\\(x\\)' },
    { text: '10³', html: '10<sup>3</sup>' },
  ]);
  expect(deck.cards.nodes[0].back).toEqual({ text: null, html: null });
});

test('a change of formatting alone is an edit: it conflicts, is copied and can be taken back', async () => {
  const deck = await create({ html: 'parl<b>e</b>' });
  const { id } = deck.cards.nodes[0];
  expect(await teacher.ask(UPDATE, { id, front: { html: 'parl<u>e</u>' } })).toEqual({
    revision: 2,
  });
  expect(await teacher.refusal(UPDATE, { id, front: { text: 'parle' } })).toMatchObject({
    code: 'CONFLICT',
    conflicts: [{ face: { text: 'parle', html: 'parl<u>e</u>' } }],
  });

  const copy = await teacher.ask(
    `mutation ($id: ID!) { deckDuplicate(id: $id) { ${CARDS} } }`,
    deck,
  );
  expect(frontsOf(copy)[0].html).toBe('parl<u>e</u>');
  const restored = await teacher.ask(
    `mutation ($id: ID!) { deckRestore(id: $id, version: 1) { ${CARDS} } }`,
    deck,
  );
  expect(frontsOf(restored)[0].html).toBe('parl<b>e</b>');
});

test('search finds readings and formulas, and never a tag', async () => {
  const { id } = await create({ html: '<ruby>山<rt>やま</rt></ruby> <tex>\\frac{5}{7}</tex>' });
  const found = async (search) =>
    (
      await teacher.ask('query ($search: String) { decks(search: $search) { nodes { id } } }', {
        search,
      })
    ).nodes;
  expect(await found('やま')).toEqual([{ id }]);
  expect(await found('5/7')).toEqual([{ id }]);
  expect(await found('ruby')).toEqual([]);
});

test.each([
  [{ html: '<b>a' }, 'BAD_USER_INPUT', 'Its tag “b” is not closed'],
  [{ html: '<i>'.repeat(5000) }, 'LIMIT_EXCEEDED', 'more than 32 deep'],
  [{ html: `<ruby>a<rt>${'b'.repeat(2000)}</rt></ruby>` }, 'LIMIT_EXCEEDED', '2,001 characters'],
  [{ html: 'a', text: 'b' }, 'BAD_USER_INPUT', 'either its text or its html'],
])('a refused face is named, case %#', async (front, code, reason) => {
  const refusal = await teacher.refusal(CREATE, { cards: [{}, { front }] });
  expect(refusal.code).toBe(code);
  expect(refusal.message).toContain('The front of card 2');
  expect(refusal.message).toContain(reason);
});
