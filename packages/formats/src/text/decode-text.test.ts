import { describe, expect, test } from '@jest/globals';
import { saved } from '../testing/lists';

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

test('an unknown encoding is refused', async () => {
  await expect(saved('a;b', { encoding: 'klingon' })).rejects.toThrow('not a known encoding');
});
