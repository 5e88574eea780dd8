import { buffer } from 'node:stream/consumers';
import {
  BLANK_FACE,
  isEmptyFace,
  runsOf,
  withoutRuby,
  withWords,
  wordsOfHtml,
  type Locale,
} from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readXlsx } from 'hucre/xlsx';
import { writeArchive, writeManifest } from '../archive/write-archive';
import type { ListCard, ListFace } from '../deck';
import { say } from '../messages';
import { ownWords } from '../own-words';
import { readList } from '../read-list';
import { formattedSides } from '../testing/documents';
import { card, saved, zip } from '../testing/lists';
import { writeAnkiDatabase, writeAnkiPackage } from './write-anki-package';
import { writeAnkiText } from './write-anki-text';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

const TRICKY = [
  ...'"\',;|\t\n =+-@#<>&\u00a0\ufffd',
  ...['', '=1+1', '-ing', '007', '1/2', '1,5', '1. ', ' - ', 'Front', 'sep=;', '_x0041_', 'Ã©'],
  ...['<br>', '&amp;', '&nbsp;', '[sound:a]', '{{c1::a}}', '::image-occlusion:', '#html:true'],
  ...['auf|stehen', '\\(x\\)', '[$]x[/$]', '山[やま]', '**a**', '\n|---|\n', 'Total'],
  ...['été', '图书馆', 'عندي', 'שָׁלוֹם', '👩🏽‍🏫'],
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...TRICKY), fc.string({ maxLength: 3 })), { maxLength: 4 })
  .map((parts) => parts.join('').trim());
const face = fc
  .record({
    words: fc.oneof(
      text.map((plain) => ({ text: plain })),
      anyWords.filter((words) => words.text === words.text.trim()),
    ),
    hint: fc.option(text, { nil: '', freq: 2 }),
    picture: fc.constantFrom(null, null, 'a.png', 'b.png'),
  })
  .map(({ words, ...rest }): ListFace => ({ ...words, ...rest }));
const cards = fc.array(
  fc
    .record({ front: face, back: face }, { noNullPrototype: true })
    .filter(({ front, back }) => !isEmptyFace(front) || !isEmptyFace(back)),
  { minLength: 1, maxLength: 5 },
);

const DETAILS = { title: 'T', frontLanguage: 'fr', backLanguage: null, tags: ['a'], credit: null };
const PICTURES = ['a.png', 'b.png'].map((name): [string, Buffer] => [name, Buffer.from(name)]);

async function ankiPackage(list: ListCard[], language?: Locale) {
  const deck = { ...DETAILS, cards: list.map((one, index) => ({ ...one, id: `card${index}` })) };
  return buffer(writeAnkiPackage([await writeAnkiDatabase(deck, language)], PICTURES));
}

const WRITERS = {
  CSV: writeCsv,
  'CSV with semicolons': (list: ListCard[]) => writeCsv(list, 'en-GB', 'de'),
  'CSV in another language': (list: ListCard[]) => writeCsv(list, 'en-XA'),
  XLSX: writeXlsx,
  'Anki text': writeAnkiText,
  'Anki package': ankiPackage,
  'Anki package in another language': (list: ListCard[]) => ankiPackage(list, 'en-XA'),
  archive: (list: ListCard[]) =>
    buffer(writeArchive(writeManifest([{ ...DETAILS, cards: list }]), PICTURES)),
};

/** The part of a card that a format can hold. */
function heldBy(format: string, { front, back }: ListCard): ListCard {
  if (/package|archive/.test(format)) return { front, back };
  if (front.text + front.hint + back.text + back.hint === '')
    return card(ownWords(format.includes('language') ? 'en-XA' : 'en-GB')(say.onlyPicture()), '');
  const held = (one: ListFace): ListFace => {
    const words = format.startsWith('CSV') ? { text: one.text } : one;
    return { ...withWords(one, words), picture: null };
  };
  return { front: held(front), back: held(back) };
}

/** A cell raises text only once. */
const fitsInCells = (list: ListCard[]) =>
  list
    .flatMap(({ front, back }) => withoutRuby([...runsOf(front), ...runsOf(back)]))
    .every(({ marks }) => (marks.shifts?.length ?? 0) < 2);

test.each(Object.entries(WRITERS))(
  '%s imports again to all that it holds',
  async (format, write) => {
    await fc.assert(
      fc.asyncProperty(format === 'XLSX' ? cards.filter(fitsInCells) : cards, async (written) => {
        const { decks, problem, loadPicture } = await readList({ bytes: await write(written) });
        expect(problem).toBeNull();
        const read = decks[0].cards.map(({ front, back }) => ({ front, back }));
        expect(read).toEqual(written.map((one) => heldBy(format, one)));
        for (const { picture } of read.flatMap(({ front, back }) => [front, back]))
          if (picture) expect(String(await loadPicture!(picture))).toBe(picture);
      }),
      { numRuns: 40 },
    );
  },
);

test('XLSX spells out what is raised or lowered twice over', async () => {
  const front = {
    ...BLANK_FACE,
    ...wordsOfHtml('e<sup>x<sub>1</sub>+2<sup>a/<b>b</b></sup></sup>'),
  };
  expect(await formattedSides({ bytes: writeXlsx([{ front, back: BLANK_FACE }]) })).toEqual([
    ['e<sup>x₁+2^(a/b)</sup>', ''],
  ]);
});

test('Anki text has two columns with no names, and the hints inside them', () => {
  const lines = String(Buffer.from(writeAnkiText([card('Hund', 'dog \\(x\\)', 'der')]))).split(
    '\n',
  );
  expect(lines).toEqual([
    '#separator:tab',
    '#html:true',
    expect.stringMatching(/^Hund<div [^>]*>der<\/div>\tdog <span>\\<\/span>\(x<span>\\<\/span>\)$/),
    '',
  ]);
});

test.each(['CSV', 'XLSX', 'Anki text'])(
  '%s survives odd line ends and control characters',
  async (format) => {
    const bytes = await WRITERS[format]([card('a\r\nb', 'c\rd\x07')]);
    expect(await saved(bytes)).toEqual([['a\nb', 'c\nd']]);
  },
);

describe('no cell becomes a formula', () => {
  const risky = [card('=1+1', '-ing'), card('+33', '@home')];

  test('in CSV', () => {
    expect(Buffer.from(writeCsv(risky)).toString()).toBe(
      "\ufeffFront,Back\r\n'=1+1,'-ing\r\n'+33,'@home\r\n",
    );
  });

  test('in XLSX', async () => {
    const [sheet] = (await readXlsx(writeXlsx(risky), { readStyles: true })).sheets;
    expect(sheet.rows[1]).toEqual(['=1+1', '-ing']);
    expect(sheet.cells?.get('1,0')).toMatchObject({ type: 'string', style: { numFmt: '@' } });
  });

  test('but an apostrophe in another program’s file is kept', async () => {
    expect(await saved("'-ing,suffix")).toEqual([["'-ing", 'suffix']]);
  });
});

describe('an archive', () => {
  const pictured = { ...card('', 'cat'), front: { text: '', hint: 'le', picture: 'cat.png' } };
  const decks = [
    { ...DETAILS, credit: 'Hill School', cards: [pictured] },
    { ...DETAILS, title: 'Empty', cards: [] },
  ];

  test('keeps its decks’ details and pictures', async () => {
    const bytes = await buffer(
      writeArchive(writeManifest(decks), [['cat.png', Buffer.from('a cat')]]),
    );
    const reading = await readList({ bytes });
    expect(reading.decks).toMatchObject(decks);
    expect(String(await reading.loadPicture!('cat.png'))).toBe('a cat');
  });

  test('names the card whose formatting is broken, and takes none from version 1', async () => {
    const broken = [{ title: 'T', cards: [{ front: { text: 'a', html: '<b>a' } }] }];
    const file = (version: number) =>
      zip({ 'deckwright.json': JSON.stringify({ format: 'deckwright', version, decks: broken }) });
    await expect(readList({ bytes: file(2) })).rejects.toMatchObject({
      reason: { values: { deck: 'T', card: 1 } },
    });
    expect(await formattedSides({ bytes: file(1) })).toEqual([['a', '']]);
  });

  test('may be larger than any other file, and only the parts asked for are read', async () => {
    const photo = new Uint8Array(2 ** 20);
    const others = Array.from({ length: 101 }, (_, index) => [`${index}.jpeg`, photo]);
    const bytes = await buffer(
      writeArchive(writeManifest(decks), [...others, ['cat.png', Buffer.from('a cat')]]),
    );
    let bytesRead = 0;
    const read = (start: number, end: number) => {
      bytesRead += end - start;
      return [bytes.subarray(start, end)];
    };
    const reading = await readList({ file: { size: bytes.length, read } });
    expect(String(await reading.loadPicture!('cat.png'))).toBe('a cat');
    expect(bytesRead).toBeLessThan(photo.length);
  });

  test.each([
    [{ version: 3, decks: 'anything' }, 'newer Deckwright'],
    [{ version: 1, decks: [{ title: 7, cards: [] }] }, 'decks.0.title'],
    [{ version: 1, decks }, 'is missing its picture “cat.png”'],
    [{ version: 1, decks: [] }, 'No cards'],
  ])('that cannot be read says why (%#)', async (manifest, message) => {
    const json = JSON.stringify({ format: 'deckwright', ...manifest });
    await expect(saved(zip({ 'deckwright.json': json }))).rejects.toThrow(message);
  });
});
