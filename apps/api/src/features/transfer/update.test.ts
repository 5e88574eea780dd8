import { beforeAll, describe, expect, test } from '@jest/globals';
import { zip } from '../../../../../packages/formats/src/testing/lists';
import type { Client } from '../../testing/client';
import { createDeck, numberedPairs, readPairs, UPDATE_CARD } from '../../testing/decks';
import { plainPhoto } from '../../testing/pictures';
import { useTestServer } from '../../testing/test-server';
import { EXPORT_FORMATS } from './export-formats';
import { IMPORT, importList, PREVIEW } from './testing/imports';

const server = useTestServer();
let author: Client;
beforeAll(async () => {
  author = await server.signUp();
});

const ROWS = `query ($input: DeckImportInput!) {
  importPreview(input: $input) {
    previewToken
    cards { outcome reason isUnclear back { html } inDeck { back { html } } }
    changed: cards(outcome: CHANGED, first: 100) { row }
    warnings { code message cardIds }
  }
}`;

test('the preview shows each row as new, changed or skipped', async () => {
  const { id: deckId, cards } = await createDeck(author, [
    ['bank', 'das Ufer'],
    ['bank', 'die Bnak'],
    ['dog', 'Hunt'],
    ['cat', 'Katze'],
  ]);
  const text = 'bank\tdie Bank\ndog\tHund\ncat\tKatze\ncow\tKuh\ncow\tKuh';
  const input = { deckId, text, repeats: 'UPDATE' };
  const preview = await author.ask(ROWS, { input });
  expect(preview.cards).toMatchObject([
    { outcome: 'NEW', isUnclear: true },
    { outcome: 'CHANGED', back: { html: 'Hund' }, inDeck: { back: { html: 'Hunt' } } },
    { outcome: 'SKIPPED', reason: 'ALREADY_IN_DECK' },
    { outcome: 'NEW', isUnclear: false },
    { outcome: 'SKIPPED', reason: 'REPEATED_ROW' },
  ]);
  expect(preview.warnings).toContainEqual({
    code: 'UNCLEAR_ROWS',
    message: expect.stringContaining('row 1 means'),
    cardIds: [cards[0].id, cards[1].id],
  });

  expect(preview.warnings).toMatchObject((await importList(author, input)).warnings);
  const backs = (await readPairs(author, deckId)).map(([, back]) => back);
  expect(backs).toEqual(['das Ufer', 'die Bnak', 'Hund', 'Katze', 'die Bank', 'Kuh']);
});

test('a change far down a list can be seen in the preview', async () => {
  const pairs = numberedPairs(40);
  const { id: deckId } = await createDeck(author, pairs);
  const text = pairs
    .with(39, ['mot 40', 'last'])
    .map((pair) => pair.join('\t'))
    .join('\n');
  const preview = await author.ask(ROWS, { input: { deckId, text, repeats: 'UPDATE' } });
  expect(preview.cards).toHaveLength(24);
  expect(preview.changed).toEqual([{ row: 40 }]);
});

test('an edit since the preview is not written over, and other edits stop nothing', async () => {
  const { id: deckId, cards } = await createDeck(author, [
    ['chat', 'cta'],
    ['chien', 'dog'],
  ]);
  const edit = ({ id, revision }, text: string) =>
    author.ask(UPDATE_CARD, { id, revision, input: { back: { text } } });
  const previewed = async () => {
    const input = { deckId, text: 'chat\tcat', repeats: 'UPDATE' };
    return { ...input, previewToken: (await author.ask(ROWS, { input })).previewToken };
  };

  const stale = await previewed();
  await edit(cards[0], 'tomcat');
  expect(await author.refusal(IMPORT, { input: stale })).toMatchObject({ code: 'CONFLICT' });
  expect((await readPairs(author, deckId))[0]).toEqual(['chat', 'tomcat']);

  const seen = await previewed();
  await edit(cards[1], 'hound');
  expect(await importList(author, seen)).toMatchObject({ updatedCount: 1 });
});

test.each(EXPORT_FORMATS)('a deck’s own %s changes nothing in it', async (format) => {
  const [red, blue] = await Promise.all(
    ['red', 'blue'].map(
      async (colour) => (await author.upload('a.jpg', await plainPhoto(colour))).id,
    ),
  );
  const cards = [
    [{ html: 'parl<b>e</b> <span class="red">10<sup>3</sup></span>' }, { text: 'speak' }],
    [
      { html: '<ruby>山<rt>やま</rt></ruby><i>!</i>' },
      { html: '<b>a</b> <tex>\\frac{1}{2}</tex>' },
    ],
    [{ text: 'See', hint: 'der' }, { text: 'lake' }],
    [{ text: 'See', hint: 'die' }, { text: 'sea' }],
    [{ pictureId: red }, { text: 'red' }],
    [{ text: 'What is this?', pictureId: red }, { text: 'colour' }],
    [{ text: 'What is this?', pictureId: blue }, { text: 'colour' }],
  ].map(([front, back]) => ({ front, back }));
  const { id: deckId } = await createDeck(author, [], { cards });
  const { exportUrl } = await author.ask(
    `query ($deckId: ID!) { deck(id: $deckId) { exportUrl(format: ${format}) } }`,
    { deckId },
  );
  const { id: fileId } = await author.upload('Export', await author.download(exportUrl));
  for (const query of [PREVIEW, IMPORT]) {
    expect(await author.ask(query, { input: { deckId, fileId, repeats: 'UPDATE' } })).toMatchObject(
      {
        addedCount: 0,
        updatedCount: 0,
      },
    );
  }
});

describe('a batch of pictures', () => {
  const uploadZip = async (files: Record<string, string | Buffer>) =>
    (await author.upload('Photos.zip', zip(files))).id;

  test('pairs with its cards by the pictures, in the preview too', async () => {
    const [red, blue, green] = await Promise.all(['red', 'blue', 'green'].map(plainPhoto));
    const fileId = await uploadZip({ 'rde.jpg': red, 'blue.jpg': blue });
    const { deck } = await importList(author, { fileId });
    const next = await uploadZip({ 'red.jpg': red, 'blue.jpg': blue, 'green.jpg': green });
    const input = { deckId: deck.id, fileId: next, repeats: 'UPDATE' };
    for (const query of [PREVIEW, IMPORT]) {
      expect(await author.ask(query, { input })).toMatchObject({ addedCount: 1, updatedCount: 1 });
    }
    const backs = (await readPairs(author, deck.id)).map(([, back]) => back);
    expect(backs).toEqual(['blue', 'red', 'green']);
  });

  test('is not spoiled by a damaged photo', async () => {
    const red = await plainPhoto('red');
    const fileId = await uploadZip({
      'red.jpg': red,
      'torn.jpg': red.subarray(0, 99),
      'Thumbs.db': 'x',
    });
    for (const query of [PREVIEW, IMPORT]) {
      expect((await author.ask(query, { input: { fileId } })).warnings).toEqual([
        { code: 'PICTURES_LEFT_OUT', message: expect.stringContaining('torn.jpg') },
      ]);
    }
  });

  test('is not spoiled by a file that is no picture', async () => {
    const files = { 'red.jpg': await plainPhoto('red'), 'Thumbs.db': Buffer.from('x') };
    const pictures = await Promise.all(
      Object.entries(files).map(async ([fileName, bytes]) => ({
        fileName,
        id: (await author.upload(fileName, bytes)).id,
      })),
    );
    expect(await importList(author, { title: 'Colours', pictures })).toMatchObject({
      addedCount: 1,
      warnings: [{ code: 'PICTURES_LEFT_OUT', message: expect.stringContaining('Thumbs.db') }],
    });
  });
});
