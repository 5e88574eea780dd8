import { expect, test } from '@jest/globals';
import { formattedSides } from '../testing/documents';
import { saved } from '../testing/lists';
import { textRow, xlsx } from '../testing/workbooks';

const WORDS = ['pear', 'plum', 'fig'];
const csv = (write: (word: string) => string, header = 'Term,Definition') =>
  Buffer.from([header, ...WORDS.map((word) => `${word},"${write(word)}"`)].join('\n'));

test.each([
  ['HTML', (word: string) => `<p>a <strong>${word}</strong></p><p>to eat</p>`],
  ['HTML over two lines', (word: string) => `a <b>${word}</b>\nto eat`],
  ['Markdown', (word: string) => `a **${word}**\nto eat`],
])('cells in %s are formatted', async (_, write) => {
  expect((await formattedSides({ bytes: csv(write) }))[0]).toEqual([
    'pear',
    'a <b>pear</b><br>to eat',
  ]);
});

test('a sheet’s cells are read so too', async () => {
  const rows = WORDS.map((word) => textRow(word, `a ${word}&amp;#39;s skin&lt;br>peel`));
  expect((await saved(xlsx({ Sheet: rows.join('') })))[0]).toEqual(['pear', "a pear's skin\npeel"]);
});

test('a written line end is one, but not in TeX', async () => {
  expect((await saved(csv((word) => `${word} \\neq nut\\nEat it`)))[0][1]).toBe(
    'pear \\neq nut\nEat it',
  );
});

test.each([
  ['powers', csv(() => '2**3 or 4**2'), '2**3 or 4**2'],
  [
    'a new tag on each card',
    csv((word) => `<${'biu'[WORDS.indexOf(word)]}>x</${'biu'[WORDS.indexOf(word)]}>`),
    '<b>x</b>',
  ],
  ['our own export', csv(() => '<b>x</b> **y**', 'Front,Back'), '<b>x</b> **y**'],
])('cells stay as they are with %s', async (_, bytes, back) => {
  expect((await saved(bytes))[0][1]).toBe(back);
});
