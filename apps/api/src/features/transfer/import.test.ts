import { beforeAll, describe, expect, test } from '@jest/globals';
import type { Client } from '../../testing/client';
import { createDeck, numberedPairs, readPairs } from '../../testing/decks';
import { plainPhoto } from '../../testing/pictures';
import { createSchool } from '../../testing/schools';
import { useTestServer } from '../../testing/test-server';
import { IMPORT, importList, PREVIEW } from './testing/imports';

const server = useTestServer();
let author: Client;
beforeAll(async () => {
  author = await server.signUp();
});

const deckCount = async () => (await author.ask('{ decks { totalCount } }')).totalCount;

describe('a new deck', () => {
  test('is made from a paste with no help', async () => {
    const pairs = numberedPairs(30);
    const text = pairs.map((pair) => pair.join('\t')).join('\n');
    const { deck, warnings } = await importList(author, { title: 'French', text });
    expect(await readPairs(author, deck.id)).toEqual(pairs);
    expect(warnings).toEqual([]);
  });

  test('takes its title from the file, and its encoding from its languages', async () => {
    const bytes = Buffer.from('\xe8ty\xf8i;four\r\n', 'latin1');
    const { id: fileId } = await author.upload('Czech_numbers.csv', bytes);
    const { deck } = await importList(author, { fileId, frontLanguage: 'cs' });
    expect(deck).toMatchObject({ title: 'Czech numbers', frontLanguage: 'cs' });
    expect(await readPairs(author, deck.id)).toEqual([['čtyři', 'four']]);
  });

  test('has the columns that the teacher picks', async () => {
    const columns = { frontColumn: 0, frontHintColumn: 1, backColumn: 2 };
    const text = 'Hund\tder\tdog\tHunde';
    const { deck } = await importList(author, { title: 'German', text, ...columns });
    expect(deck.cards.nodes).toMatchObject([
      { front: { text: 'Hund', hint: 'der' }, back: { text: 'dog', hint: null } },
    ]);
  });

  test('names every skipped row, and warns of all but the header', async () => {
    const text = 'Front,Back,Notes\nchat,cat\n\n\n,,revise\nchien,';
    const result = await importList(author, { title: 'Pets', text });
    expect(result.addedCount).toBe(2);
    expect(result.skippedRows).toMatchObject([
      { firstRow: 1, reason: 'HEADER' },
      { firstRow: 3, lastRow: 4, reason: 'EMPTY' },
      { firstRow: 5, reason: 'NOTHING_IN_COLUMNS', text: 'revise' },
    ]);
    expect(result.warnings).toEqual([
      { code: 'ROWS_SKIPPED', message: 'Skipped rows 3–4: empty.' },
      { code: 'ROWS_SKIPPED', message: 'Skipped row 5: nothing in the chosen columns.' },
      { code: 'COLUMNS_LEFT_OUT', message: expect.stringContaining('“Notes”') },
    ]);
  });

  test.each([
    ['no rows', { text: 'Front,Back\n' }, 'BAD_USER_INPUT', /No cards/],
    ['no source', {}, 'BAD_USER_INPUT', /exactly one of/],
    ['two sources', { text: 'a,b', fileId: 'x' }, 'BAD_USER_INPUT', /exactly one of/],
    ['no title', { text: 'chat,cat', title: null }, 'BAD_USER_INPUT', /title/],
    ['a missing column', { text: 'chat,cat', backColumn: 5 }, 'BAD_USER_INPUT', /no column 5/],
    ['a missing deck', { text: 'chat,cat', decks: [{ index: 1 }] }, 'BAD_USER_INPUT', /no deck 1/],
    ['a bad language', { text: 'chat,cat', backLanguage: '?' }, 'BAD_USER_INPUT', /language/],
    ['an unknown file', { fileId: 'x' }, 'NOT_FOUND', /Upload the file again/],
    ['a long face', { text: `un,one\ndeux,${'x'.repeat(2001)}` }, 'LIMIT_EXCEEDED', /Row 2/],
    ['too many rows', { text: 'un,one\n'.repeat(20_001) }, 'LIMIT_EXCEEDED', /20,000/],
  ])('is refused for %s, and nothing is saved', async (_, input, code, message) => {
    const before = await deckCount();
    expect(await author.refusal(IMPORT, { input: { title: 'List', ...input } })).toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
    expect(await deckCount()).toBe(before);
  });
});

describe('a list that needs a word from its teacher', () => {
  const WARNINGS = 'addedCount warnings { code fixes { input } }';
  const both = [
    `query ($input: DeckImportInput!) { importPreview(input: $input) { ${WARNINGS} } }`,
    `mutation ($input: DeckImportInput!) { deckImport(input: $input) { ${WARNINGS} } }`,
  ];
  const sounds =
    'Beast Noise,cow moo,dog woof,cat meow,duck quack,pig oink,owl hoot,bee buzz,ewe baa';

  test.each([
    ['UNSURE_READING', sounds, 8],
    ['COLUMNS_LEFT_OUT', 'French English Example,chat cat miaou,chien dog ouaf', 2],
    ['LOOKS_LIKE_TEX', '$\\frac{1}{2}$ half,$\\frac{1}{4}$ quarter', 2],
  ])('gets %s, whose fix ends it', async (code, rows, addedCount) => {
    const input = { title: 'List', text: rows.replaceAll(' ', '\t').replaceAll(',', '\n') };
    for (const query of both) {
      const { warnings } = await author.ask(query, { input });
      expect(warnings).toMatchObject([{ code }]);
      const fixed = {
        ...input,
        ...warnings[0].fixes.at(code === 'COLUMNS_LEFT_OUT' ? -1 : 0).input,
      };
      expect(await author.ask(query, { input: fixed })).toEqual({ addedCount, warnings: [] });
    }
  });
});

test('the clipboard’s HTML brings its formatting and its pictures', async () => {
  const photo = `data:image/jpeg;base64,${(await plainPhoto('red')).toString('base64')}`;
  const html = `<table><tr><td>10<sup>3</sup><td>1000<tr><td>ten<td>10<img src="${photo}"></table>`;
  const { deck } = await importList(author, { title: 'Powers', text: '103\t1000\nten\t10', html });
  expect(deck.cards.nodes).toMatchObject([
    { front: { text: '10³' } },
    { back: { picture: { width: 600 } } },
  ]);
});

test('of a list’s sections, those that are chosen become decks', async () => {
  const text = 'Week,French,English\n1,lit,bed\n1,mur,wall\n2,rue,street\n2,gare,station';
  const input = {
    text,
    deckEach: 'SECTION',
    decks: [{ index: 1, title: 'Town', backLanguage: null }],
  };
  expect(await importList(author, input)).toMatchObject({
    addedCount: 2,
    deck: { frontLanguage: 'fr', backLanguage: null },
    decks: [{ title: 'Town', cardCount: 2 }],
  });
});

describe('adding to a deck', () => {
  const pairs = [
    ['bank', 'Ufer'],
    ['bank', 'Bank'],
    ['dog', 'Hunt'],
  ];
  const text = 'bank,Bank\ndog,Hund\ncat,Katze';

  test.each([
    [undefined, ['Ufer', 'Bank', 'Hunt', 'Katze'], { addedCount: 1, updatedCount: 0 }],
    ['UPDATE', ['Ufer', 'Bank', 'Hund', 'Katze'], { addedCount: 1, updatedCount: 1 }],
    ['ADD', ['Ufer', 'Bank', 'Hunt', 'Bank', 'Hund', 'Katze'], { addedCount: 3, updatedCount: 0 }],
  ])('with repeats: %s does what its preview says', async (repeats, backs, counts) => {
    const { id: deckId } = await createDeck(author, pairs);
    const input = { deckId, text, repeats };
    const preview = await author.ask(PREVIEW, { input });
    expect(preview).toMatchObject({ ...counts, repeatCount: 2 });
    expect(await readPairs(author, deckId)).toEqual(pairs);

    expect(await importList(author, input)).toMatchObject({
      ...counts,
      skippedRows: preview.skippedRows,
    });
    expect((await readPairs(author, deckId)).map(([, back]) => back)).toEqual(backs);
  });

  test('keeps the hints that an update does not bring', async () => {
    const cards = [{ front: { text: 'Hund', hint: 'der' }, back: { text: 'dgo' } }];
    const { id: deckId } = await createDeck(author, [], { cards });
    const { deck } = await importList(author, { deckId, text: 'Hund,dog', repeats: 'UPDATE' });
    expect(deck.cards.nodes).toMatchObject([{ front: { hint: 'der' }, back: { text: 'dog' } }]);
  });
});

test('a preview shows what was understood, even of a list that would be refused', async () => {
  const bytes = Buffer.from('\xf1\xee\xe1\xe0\xea\xe0;dog', 'latin1');
  const { id: fileId } = await author.upload('words.csv', bytes);
  expect(await author.ask(PREVIEW, { input: { fileId } })).toMatchObject({
    encoding: 'windows-1252',
    columnSeparator: ';',
    problem: expect.stringMatching(/Row 1.*encoding/),
  });
  expect(await author.ask(PREVIEW, { input: { fileId, encoding: 'windows-1251' } })).toMatchObject({
    cards: [{ front: { text: 'собака' } }],
    problem: null,
  });
});

test.each([IMPORT, PREVIEW])('uploads, decks and collections keep their access', async (query) => {
  const school = await createSchool(author);
  const reader = await school.admit(await server.signUp(), 'READER');
  const { collectionId } = school;
  const shared = await createDeck(author, [], { collectionId });
  const own = await createDeck(author);
  const upload = await author.upload('list.csv', Buffer.from('chat,cat'));
  const codeFor = async (input: object) =>
    (await reader.refusal(query, { input: { title: 'List', ...input } })).code;

  expect(await codeFor({ fileId: upload.id })).toBe('NOT_FOUND');
  expect(await codeFor({ text: 'chat,cat', deckId: own.id })).toBe('NOT_FOUND');
  expect(await codeFor({ text: 'chat,cat', deckId: shared.id })).toBe('FORBIDDEN');
  expect(await codeFor({ text: 'chat,cat', collectionId })).toBe('FORBIDDEN');
});
