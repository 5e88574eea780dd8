import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Client } from '../../testing/client';
import { CARD, CHANGE_CARDS, createDeck, numberedPairs, readPairs } from '../../testing/decks';
import { plainPhoto } from '../../testing/pictures';
import { createSchool, share } from '../../testing/schools';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
let [lender, borrower]: Client[] = [];
let [collectionId, borrowingSchool] = ['', ''];

beforeAll(async () => {
  [lender, borrower] = [await server.signUp(), await server.signUp()];
  ({ collectionId } = await createSchool(lender));
  borrowingSchool = (await createSchool(borrower, 'Vale School')).id;
  await share(lender, collectionId, borrowingSchool, 'VIEW');
});

const FACES = 'front { text } back { text }';
const SOURCE = `query ($id: ID!) { deck(id: $id) { source { hasChanged changes {
  sourceVersion languages { frontLanguage }
  cards { id isOnFront isOnBack isContested inCopy { ${FACES} } inSource { ${FACES} } }
} } } }`;
const TAKE = `mutation ($id: ID!, $sourceVersion: Int!, $overrule: [ID!]) {
  deckTakeSourceChanges(id: $id, sourceVersion: $sourceVersion, overrule: $overrule) {
    title version frontLanguage history(first: 1) { nodes { summary } }
  }
}`;

/** Changes cards by their place in the deck as it now is. */
function editorOf(client: Client, id: string) {
  const change = async (index: number, write: (card) => object) => {
    const { cards } = await client.ask(`{ deck(id: "${id}") { cards { nodes { ${CARD} } } } }`);
    const changes = [write(cards.nodes[index % cards.nodes.length])];
    await client.ask(CHANGE_CARDS, { deckId: id, changes });
  };
  return {
    id,
    pairs: () => readPairs(client, id),
    edit: (index: number, faces: object) =>
      change(index, (card) => ({
        update: { id: card.id, expectedRevision: card.revision, ...faces },
      })),
    addAfter: (index: number, text: string) =>
      change(index, (card) => ({ add: { afterId: card.id, front: { text }, back: { text } } })),
    remove: (index: number) => change(index, (card) => ({ remove: { id: card.id } })),
    moveFirst: (index: number) => change(index, (card) => ({ move: { id: card.id } })),
  };
}

async function borrow(count: number, details = {}) {
  const { id } = await createDeck(lender, numberedPairs(count), { collectionId, ...details });
  const copy = await borrower.ask(`mutation { deckDuplicate(id: "${id}") { id } }`);
  const look = async () => (await borrower.ask(SOURCE, copy)).source;
  const take = async (overrule: string[] = []) =>
    borrower.ask(TAKE, { ...copy, sourceVersion: (await look()).changes.sourceVersion, overrule });
  return { source: editorOf(lender, id), copy: editorOf(borrower, copy.id), look, take };
}

const front = (text: string) => ({ front: { text } });
const back = (text: string) => ({ back: { text } });

test('a copy takes corrections, keeps its own work, and can take the step back', async () => {
  const { source, copy, look, take } = await borrow(5);
  expect((await look()).hasChanged).toBe(false);
  await source.edit(0, front('corrected'));
  await copy.edit(0, back('ours'));
  await source.edit(1, front('theirs'));
  await copy.edit(1, front('mine'));
  await source.edit(4, front('edited there'));
  await copy.remove(4);
  await source.remove(3);
  await copy.edit(3, back('edited here'));
  await source.remove(2);
  await source.addAfter(0, 'new');
  await copy.addAfter(3, 'own');

  const { hasChanged, changes } = await look();
  expect(hasChanged).toBe(true);
  expect(
    changes.cards.map((one) => [one.inCopy?.front.text, one.inSource?.front.text, one.isContested]),
  ).toEqual([
    ['mot 1', 'corrected', false],
    [undefined, 'new', false],
    ['mine', 'theirs', true],
    ['mot 3', undefined, false],
    ['mot 4', undefined, true],
    [undefined, 'edited there', true],
  ]);

  const before = await copy.pairs();
  const { version, history } = await take();
  expect(await copy.pairs()).toEqual([
    ['corrected', 'ours'],
    ['new', 'new'],
    ['mine', 'word 2'],
    ['mot 4', 'edited here'],
    ['own', 'own'],
  ]);
  expect(history.nodes[0].summary).toMatch(/^Took changes from the original: added 1 card/);
  expect(await look()).toMatchObject({ hasChanged: false, changes: { cards: [] } });
  expect((await take()).version).toBe(version);

  await borrower.ask(
    `mutation { deckRevert(id: "${copy.id}", fromVersion: ${version}, toVersion: ${version}) { id } }`,
  );
  expect(await copy.pairs()).toEqual(before);
});

test('a contested change is taken when chosen, but never over an edit that was not seen', async () => {
  const { source, copy, look, take } = await borrow(2);
  await source.edit(0, front('theirs'));
  await source.edit(1, front('back again'));
  await copy.edit(0, front('mine'));
  await copy.remove(1);
  const chosen = async () => (await look()).changes.cards.map(({ id }) => id);
  const stale = await chosen();
  await copy.edit(0, front('a colleague’s'));
  await expect(take(stale)).rejects.toThrow('CONFLICT');
  await take(await chosen());
  expect(await copy.pairs()).toEqual(await source.pairs());
});

test('formatting, pictures and languages come along, and the title does not', async () => {
  const { source, copy, take } = await borrow(1);
  const picture = await lender.upload('photo.jpg', await plainPhoto('red'));
  await source.edit(0, { front: { html: '10<sup>3</sup>', hint: 'h', pictureId: picture.id } });
  await lender.ask(
    `mutation { deckUpdate(id: "${source.id}", input: { title: "New", frontLanguage: "de" }) { id } }`,
  );
  expect(await take()).toMatchObject({ title: 'French', frontLanguage: 'de' });
  const { cards } = await borrower.ask(
    `{ deck(id: "${copy.id}") { cards { nodes { front { html hint picture { id } } } } } }`,
  );
  expect(cards.nodes).toEqual([
    { front: { html: '10<sup>3</sup>', hint: 'h', picture: { id: picture.id } } },
  ]);
});

test.each(['source', 'copy'] as const)(
  'a copy keeps its way round when the %s swaps its sides',
  async (who) => {
    const decks = await borrow(1, { frontLanguage: 'fr', backLanguage: 'en' });
    const { source, copy, take } = decks;
    const facing = (name: string, pair: string[]) => (name === who ? pair.toReversed() : pair);
    const write = (name: typeof who, index: number, pair: string[]) => {
      const [first, second] = facing(name, pair);
      return decks[name].edit(index, { ...front(first), ...back(second) });
    };
    await (who === 'source' ? lender : borrower).ask(
      `mutation { deckUpdate(id: "${decks[who].id}", input: { frontLanguage: "en", backLanguage: "fr" }) { id } }`,
    );
    await write('copy', 0, ['le mot', 'word 1']);
    await write('source', 0, ['mot 1', 'the word']);
    await source.addAfter(0, 'new');
    await write('source', 1, ['chien', 'dog']);
    expect((await take()).frontLanguage).toBe(who === 'copy' ? 'en' : 'fr');
    expect(await copy.pairs()).toEqual([
      facing('copy', ['le mot', 'the word']),
      facing('copy', ['chien', 'dog']),
    ]);
  },
);

test('the past of the source can be neither seen nor taken', async () => {
  const { source, copy, look } = await borrow(2);
  await source.edit(0, front('secret'));
  await source.addAfter(1, 'secret');
  await source.remove(2);
  await source.edit(0, front('mot 1'));
  await source.moveFirst(1);
  expect(await look()).toMatchObject({ hasChanged: false, changes: { cards: [] } });
  expect((await borrower.refusal(TAKE, { id: copy.id, sourceVersion: 3 })).code).toBe('CONFLICT');
  expect(await copy.pairs()).toEqual(numberedPairs(2));
});

test('a source in the bin, no longer shared or no longer followed is as none', async () => {
  const { source, copy, look } = await borrow(1);
  await source.edit(0, front('secret'));
  const expectNone = async () => {
    expect(await look()).toBeNull();
    for (const sourceVersion of [1, 2]) {
      expect((await borrower.refusal(TAKE, { id: copy.id, sourceVersion })).code).toBe('NOT_FOUND');
    }
  };
  await lender.ask(`mutation { deckDelete(id: "${source.id}") { id } }`);
  await expectNone();
  await lender.ask(`mutation { deckUndelete(id: "${source.id}") { id } }`);
  await lender.ask(
    `mutation { collectionUnshare(id: "${collectionId}", schoolId: "${borrowingSchool}") { id } }`,
  );
  await expectNone();
  await share(lender, collectionId, borrowingSchool, 'VIEW');
  expect((await look()).hasChanged).toBe(true);
  await borrower.ask(`mutation { deckStopFollowing(id: "${copy.id}") { id } }`);
  await expectNone();
});

test('more changes than one transaction holds are taken whole', async () => {
  const { source, copy, look, take } = await borrow(1);
  const changes = numberedPairs(600).map(([text]) => ({ add: front(text) }));
  await lender.ask(CHANGE_CARDS, { deckId: source.id, changes });
  expect((await look()).hasChanged).toBe(true);
  await take();
  expect(await copy.pairs()).toEqual(await source.pairs());
});

test('an untouched copy equals its source, whatever is done and whenever it is taken', async () => {
  const step = fc.tuple(fc.constantFrom('edit', 'add', 'remove', 'take', 'restore'), fc.nat(20));
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 8 }), async (steps) => {
      const { source, copy, take } = await borrow(9);
      for (const [turn, [kind, index]] of steps.entries()) {
        if (kind === 'edit') await source.edit(index, back(`edit ${turn}`));
        if (kind === 'add') await source.addAfter(index, `new ${turn}`);
        if (kind === 'remove') await source.remove(index);
        if (kind === 'take') await take();
        if (kind === 'restore')
          await lender.ask(`mutation { deckRestore(id: "${source.id}", version: 1) { id } }`);
      }
      await take();
      expect(await copy.pairs()).toEqual(await source.pairs());
    }),
    { seed: 1, numRuns: 6 },
  );
});
