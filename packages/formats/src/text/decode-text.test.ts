import { describe, expect, test } from '@jest/globals';
import { readList } from '../read-list';
import { saved, sidesOf } from '../testing/lists';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const ENCODERS = {
  'Windows-1252': (text: string) => Buffer.from(text.replace('œ', '\x9c'), 'latin1'),
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-8 with a BOM': (text: string) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text: string) => utf16(`\ufeff${text}`),
  'UTF-16 BE': (text: string) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no BOM': utf16,
};

describe.each(Object.entries(ENCODERS))('%s', (_, encode) => {
  test.each(['Käse;cheese', 'élève;pupil', 'sœur;sister'])('reads %s alone', async (line) => {
    expect(await saved(encode(line))).toEqual([line.split(';')]);
  });
});

describe.each([
  ['ru', 'windows-1251', 'f1eee1e0eae0', 'собака'],
  ['el', 'windows-1253', 'f3eafdebeff2', 'σκύλος'],
  ['ja', 'shift_jis', '82a282ca', 'いぬ'],
  ['zh', 'gb18030', 'cdbccae9b9dd', '图书馆'],
  ['ko', 'euc-kr', 'b0adbec6c1f6', '강아지'],
])('a file in the code page of %s', (language, encoding, hex, word) => {
  const file = Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(';meaning')]);

  test('is read given the language or the encoding', async () => {
    expect(await saved(file, { languages: [language, 'en'] })).toEqual([[word, 'meaning']]);
    expect(await saved(file, { encoding })).toEqual([[word, 'meaning']]);
  });

  test('is otherwise refused, not garbled', async () => {
    await expect(saved(file)).rejects.toThrow(/Row 1 .* encoding/);
  });
});

/** Each character as the first one or two bytes that decode to it. */
function encodeAs(encoding: string, text: string) {
  const decoder = new TextDecoder(encoding);
  const codes = Array.from({ length: 0xa000 }, (_, code) =>
    code > 0xff ? [code >> 8, code & 0xff] : [code],
  );
  const letters = codes.map((bytes) => decoder.decode(Uint8Array.from(bytes)));
  return Uint8Array.from([...text].flatMap((letter) => codes[letters.indexOf(letter)]));
}

test.each([
  [
    'windows-1250',
    'yellow;żółty\nbook;książka\ncandle;świeca\nhappiness;szczęście\nspoon;łyżka\nsnake;wąż',
  ],
  [
    'windows-1254',
    'light;ışık\nrain;yağmur\nneighbour;komşu\nspoon;kaşık\nto work;çalışmak\nteacher;öğretmen',
  ],
  ['windows-1251', 'dog;собака\nwindow;окно\nmilk;молоко\ntown;город'],
  ['shift_jis', 'dog;いぬ\nthanks;ありがとう\nschool;学校\nto eat;食べる'],
  [
    'windows-1252',
    'élève;pupil\nfenêtre;window\nété;summer\nla rentrée;start of term\ndéjà;already\nle garçon;boy\nle théâtre;theatre\nla forêt;forest',
  ],
])('a few lines show that they are in %s', async (encoding, text) => {
  const reading = await readList({ bytes: encodeAs(encoding, text) });
  expect(sidesOf(reading)).toEqual(text.split('\n').map((line) => line.split(';')));
  expect(reading.rival).toBeUndefined();
});

test('too few letters to be sure of are asked about', async () => {
  const bytes = encodeAs('windows-1250', 'cat;kočka\nriver;řeka');
  const { rival } = await readList({ bytes });
  expect(await saved(bytes, rival?.choices)).toEqual([
    ['cat', 'kočka'],
    ['river', 'řeka'],
  ]);
});

test.each(['élève;Schüler', '猫;ねこ', 'dog;собака'])(
  'damaged UTF-8 is not taken for a code page: %s',
  async (line) => {
    const lines = Buffer.from(`${line}\n`.repeat(20));
    await expect(saved(Buffer.concat([lines, Buffer.from([0xe9, 10]), lines]))).rejects.toThrow(
      /encoding/,
    );
  },
);

test.each(Object.entries(ENCODERS))(
  '%s is known by an accent on the last page',
  async (_, encode) => {
    const text = `${`house;${'Haus '.repeat(20)}\n`.repeat(2000)}cheese;Käse`;
    expect((await saved(encode(text))).at(-1)).toEqual(['cheese', 'Käse']);
  },
);

test('an unknown encoding is refused', async () => {
  await expect(saved('a;b', { encoding: 'klingon' })).rejects.toThrow('not a known encoding');
});
