import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '@deckwright/deck';
import { writeArchive, writeManifest } from '@deckwright/formats';
import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { say as sayOfFiles } from '../../platform/files/messages';
import { limits } from '../../platform/limits';
import type { Client } from '../../testing/client';
import { createDeck, readPairs } from '../../testing/decks';
import { plainPhoto } from '../../testing/pictures';
import { createSchool } from '../../testing/schools';
import { useTestServer } from '../../testing/test-server';
import { EXPORT_FORMATS } from './export-formats';
import { IMPORT, importList, PREVIEW } from './testing/imports';

const server = useTestServer();
let author: Client;
beforeAll(async () => {
  author = await server.signUp();
});

async function exportUrl(id: string, format: string): Promise<string> {
  const query = `query ($id: ID!) { deck(id: $id) { exportUrl(format: ${format}) } }`;
  return (await author.ask(query, { id })).exportUrl;
}

async function importDownload(importer: Client, url: string) {
  const { id: fileId } = await importer.upload('Export', await author.download(url));
  return importList(importer, { fileId });
}

test.each(EXPORT_FORMATS)('%s imports again to the same text', async (format) => {
  const pairs = [
    ['=1+1', '-ing'],
    ['007', 'Oui, "merci";\n<i>R&B'],
    ['图书馆', null],
  ];
  const { id } = await createDeck(author, pairs);
  const { deck, warnings } = await importDownload(author, await exportUrl(id, format));
  expect(await readPairs(author, deck.id)).toEqual(pairs);
  expect(warnings).toEqual([]);
});

test('a CSV is named after its deck, and split as the teacher’s Excel expects', async () => {
  const { id } = await createDeck(author, [['un', 'one']], { title: 'Unit 1/2' });
  const headers = { 'accept-language': 'fr-FR,en;q=0.5' };
  const response = await author.fetch(await exportUrl(id, 'CSV'), { headers });
  expect(response.headers.get('content-disposition')).toBe('attachment; filename="Unit 1 2.csv"');
  expect(await response.text()).toBe('Recto;Verso\r\nun;one\r\n');
});

test('downloads need the access that their deck or collection does', async () => {
  const { collectionId } = await createSchool(author);
  const { id } = await createDeck(author, [['un', 'one']]);
  const stranger = await server.signUp();
  for (const url of [await exportUrl(id, 'CSV'), `/downloads/collections/${collectionId}/zip`]) {
    expect((await author.fetch(url)).status).toBe(200);
    expect((await stranger.fetch(url)).status).toBe(404);
    expect((await server.nobody.fetch(url)).status).toBe(401);
  }
});

test('an archive that could not be imported again is refused', async () => {
  const { id } = await createDeck(author, [
    ['un', 'one'],
    ['deux', 'two'],
  ]);
  const lowered = jest.replaceProperty(limits, 'cardsInArchive', 1);
  const response = await author.fetch(await exportUrl(id, 'ARCHIVE'));
  lowered.restore();
  expect(await response.text()).toMatch('LIMIT_EXCEEDED');
});

test('the released archive of version 2 opens with its formatting', async () => {
  const bytes = readFileSync('apps/api/src/features/backups/released/archive-2.zip');
  const { id: fileId } = await author.upload('a.zip', bytes);
  const [, { id }] = await author
    .ask('mutation ($fileId: ID!) { deckImport(input: { fileId: $fileId }) { decks { id } } }', {
      fileId,
    })
    .then(({ decks }) => decks);
  const query =
    'query ($id: ID!) { deck(id: $id) { cards { nodes { front { html } back { html } } } } }';
  expect((await author.ask(query, { id })).cards.nodes).toEqual([
    {
      front: { html: '<tex>\\frac{3}{4}</tex> of 10<sup>3</sup>' },
      back: { html: '<ruby>山<rt>やま</rt></ruby><br><i>H</i><sub>2</sub><u>O</u>' },
    },
  ]);
});

test('a Word document is read by the bundled server', async () => {
  const bytes = readFileSync('packages/formats/src/testing/libreoffice/writer.docx');
  const { deck } = await importList(author, { fileId: (await author.upload('a.docx', bytes)).id });
  expect((await readPairs(author, deck.id))[0]).toEqual(['10³', 'a thousand']);
});

describe('pictures', () => {
  test('travel with hints, languages and tags in the archive of a collection', async () => {
    const { collectionId } = await createSchool(author);
    const picture = await author.upload('red.jpg', await plainPhoto('red'));
    const details = { title: 'Colours', tags: ['year 7'], frontLanguage: 'fr' };
    const cards = [{ front: { text: 'rouge', hint: 'adj.' }, back: { pictureId: picture.id } }];
    await createDeck(author, [], { ...details, collectionId, cards });
    await createDeck(author, [['un', 'one']], { title: 'Numbers', collectionId });
    const query = 'query ($collectionId: ID!) { collection(id: $collectionId) { archiveUrl } }';
    const { archiveUrl } = await author.ask(query, { collectionId });

    const colleague = await server.signUp();
    const { deck, decks } = await importDownload(colleague, archiveUrl);
    expect(decks.map(({ title }) => title)).toEqual(['Colours', 'Numbers']);
    expect(deck).toMatchObject(details);
    expect(deck.cards.nodes).toMatchObject([
      { front: cards[0].front, back: { picture: { id: picture.id } } },
    ]);
    expect((await colleague.fetch(picture.url)).status).toBe(200);
  });

  test('travel in an Anki package, and any other export says that it lacks them', async () => {
    const picture = await author.upload('red.jpg', await plainPhoto('red'));
    const html = '<ruby>赤<rt>あか</rt></ruby> <tex>\\frac{1}{2}</tex>';
    const cards = [
      { front: { pictureId: picture.id } },
      { front: { html }, back: { text: 'red' } },
    ];
    const { id } = await createDeck(author, [], { cards });
    const faces = async (format: string) => {
      const { deck } = await importDownload(author, await exportUrl(id, format));
      const query =
        'query ($id: ID!) { deck(id: $id) { cards { nodes { front { html picture { id } } } } } }';
      return (await author.ask(query, { id: deck.id })).cards.nodes.map(({ front }) => front);
    };
    const warnings = (format: string) =>
      author.ask(
        `query ($id: ID!) { exportWarnings(deckId: $id, format: ${format}) { code message } }`,
        { id },
      );

    expect(await faces('ANKI_PACKAGE')).toMatchObject([{ picture: { id: picture.id } }, { html }]);
    expect(await warnings('ANKI_PACKAGE')).toEqual([]);
    expect(await faces('XLSX')).toMatchObject([{ html: '[picture]' }, { html }]);
    expect(await warnings('XLSX')).toEqual([
      {
        code: 'PICTURES_LEFT_OUT',
        message: expect.stringContaining('1 card is without its picture'),
      },
    ]);
  });

  test('become cards named by their files, for those who may see them', async () => {
    const { id } = await author.upload('blue.jpg', await plainPhoto('blue'));
    const input = { title: 'Sky', pictures: [{ id, fileName: 'le_ciel.jpg' }] };
    expect(await (await server.signUp()).refusal(IMPORT, { input })).toMatchObject({
      code: 'NOT_FOUND',
    });
    expect((await importList(author, input)).deck.cards.nodes).toMatchObject([
      { front: { picture: { id } }, back: { text: 'le ciel' } },
    ]);
  });

  const face = (picture: string) => ({ text: 'vert', hint: '', picture });
  const archived = {
    ...{ title: 'Green', frontLanguage: null, backLanguage: null, tags: [], credit: null },
    cards: [{ front: face('good.jpg'), back: face('broken.jpg') }],
  };
  async function uploadArchive(decks: (typeof archived)[]): Promise<string> {
    const files = { 'good.jpg': await plainPhoto('green'), 'broken.jpg': Buffer.from('nothing') };
    return (
      await author.upload(
        'a.zip',
        await buffer(writeArchive(writeManifest(decks), Object.entries(files))),
      )
    ).id;
  }

  test('inside a file are previewed, and one that is broken is named', async () => {
    const fileId = await uploadArchive([archived]);
    expect((await author.ask(PREVIEW, { input: { fileId } })).cards).toMatchObject([
      { front: { thumbnail: expect.stringMatching(/^data:image/) }, back: { thumbnail: null } },
    ]);
    const { deck, warnings } = await importList(author, { fileId });
    expect(deck.cards.nodes).toMatchObject([
      { front: { picture: { width: 600 } }, back: { text: 'vert', picture: null } },
    ]);
    expect(warnings).toEqual([
      { code: 'PICTURES_LEFT_OUT', message: expect.stringContaining('broken.jpg') },
    ]);
  });

  test('are not left out because the disk fills: the import is refused', async () => {
    const fresh = await plainPhoto('olive');
    const cards = [{ front: face('good.jpg'), back: face('good.jpg') }];
    const archive = writeArchive(writeManifest([{ ...archived, cards }]), [['good.jpg', fresh]]);
    const { id: fileId } = await author.upload('a.zip', await buffer(archive));
    const full = new Refusal('LIMIT_EXCEEDED', sayOfFiles.diskFull());
    // There is room to unpack the picture and to begin, but none to store it.
    const room = jest.spyOn(server.services.files, 'requireRoom');
    room.mockResolvedValueOnce().mockResolvedValueOnce().mockRejectedValueOnce(full);
    const { errors } = await author.send(IMPORT, { input: { fileId } });
    const asked = room.mock.calls.length;
    room.mockRestore();
    expect([asked, errors?.[0].extensions.code]).toEqual([3, 'LIMIT_EXCEEDED']);
  });

  test('and decks are all left unmade when the last deck is refused', async () => {
    const fileId = await uploadArchive([
      { ...archived, title: 'Unmade' },
      { ...archived, frontLanguage: '?' },
    ]);
    expect(await author.refusal(IMPORT, { input: { fileId } })).toMatchObject({
      code: 'BAD_USER_INPUT',
    });
    expect(await author.ask('{ decks(search: "Unmade") { totalCount } }')).toEqual({
      totalCount: 0,
    });
  });
});
