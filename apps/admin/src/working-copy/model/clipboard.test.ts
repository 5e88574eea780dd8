import { htmlOf, runsOf, trimRuns, wordsOf, wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { wordsIn, type Block } from './cells';
import { columnsOf, copyOfBlock, copyOfWords, patchesOf } from './clipboard';
import { onlyCellOf, readClipboard, splitPairs } from './read-clipboard';

const blockOf = (text: string, html = '') => readClipboard(text, html).block;
const textsOf = (block?: Block) => block?.map((cells) => cells.map(({ text }) => text));
const markupOf = (block?: Block) => block?.map((cells) => cells.map(htmlOf));

test.each([
  [
    'chien\tdog\r\nchat\tcat\r\n',
    [
      ['chien', 'dog'],
      ['chat', 'cat'],
    ],
  ],
  ['gehen\tto go; to walk', [['gehen', 'to go; to walk']]],
  [
    '\tdog\nchat\t',
    [
      ['', 'dog'],
      ['chat', ''],
    ],
  ],
  ['a\n\nb\n\n', [['a'], [''], ['b']]],
  ['"two\nlines, ""quoted"""\tx', [['two\nlines, "quoted"', 'x']]],
  ['"Oui"\t"Yes," he said', [['"Oui"', '"Yes," he said']]],
  [
    '"open\ta\nb\t5"',
    [
      ['"open', 'a'],
      ['b', '5"'],
    ],
  ],
])('%j is read cell for cell', (text, block) => {
  expect(textsOf(blockOf(text))).toEqual(block);
});

test('a column splits into pairs only where every line agrees', () => {
  expect(textsOf(splitPairs(blockOf('le week-end - weekend\noui, merci – yes, thanks')))).toEqual([
    ['le week-end', 'weekend'],
    ['oui, merci', 'yes, thanks'],
  ]);
  expect(splitPairs(blockOf('oui, merci\nnon'))).toBeUndefined();
});

test('copied cards paste as they were, hints and line breaks included', () => {
  const front = { text: 'der "Hund"\nm.', hint: 'Hunde' };
  const back = { text: 'dog', hint: '' };
  const card = {
    id: 'a',
    front: { ...front, picture: null },
    back: { ...back, picture: null },
  };
  const copied = copyOfBlock([columnsOf([card]).map((field) => wordsIn(card, field))]);
  for (const html of ['', copied['text/html']]) {
    const pasted = patchesOf(blockOf(copied['text/plain'], html), { side: 'front', part: 'text' });
    expect(pasted).toEqual({ patches: [{ front, back }], isCut: false });
  }
});

test('a block starts at the cell it is pasted in, and says when it is too wide', () => {
  expect(patchesOf(blockOf('dog\tnoun\textra'), { side: 'back', part: 'text' })).toEqual({
    patches: [{ back: { text: 'dog', hint: 'noun' } }],
    isCut: true,
  });
});

test.each([
  [' le chien ', ' le chien '],
  ['chien\r\n', 'chien'],
  ['\nchien\n\n', 'chien'],
  ['"two\nlines"\r\n', 'two\nlines'],
  ['chien\nchat', undefined],
  ['\nchien\nchat\n', undefined],
  ['chien\tdog', undefined],
])('%j as a single cell is %j', (text, cell) => {
  expect(onlyCellOf(blockOf(text))?.text).toBe(cell);
});

test('copied cells paste with all their formatting', () => {
  const anyCell = anyWords.map((words) => wordsOf(trimRuns(runsOf(words))));
  fc.assert(
    fc.property(fc.array(fc.tuple(anyCell, anyCell), { minLength: 1, maxLength: 3 }), (rows) => {
      const block = [...rows, [{ text: 'a' }, { text: 'b' }]];
      const copied = copyOfBlock(block);
      expect(blockOf(copied['text/plain'], copied['text/html'])).toEqual(block);
    }),
  );
});

test.each([
  [
    'a table keeps its marks, and not its fonts',
    '103\tparle',
    '<table><tr><td style="font:20pt Arial">10<sup>3</sup><td>parl<strong>e</strong></table>',
    [['10<sup>3</sup>', 'parl<b>e</b>']],
  ],
  ['part of a line keeps its spaces', ' la vie ', '<i> la</i> vie ', [[' <i>la</i> vie ']]],
  ['a list loses its numbers', '1.\ta\n2.\tb', '<ol><li>a<li>b</ol>', [['a'], ['b']]],
  ['unformatted lines are read from the text', 'a\tb', '<p>a b</p>', [['a', 'b']]],
  ['markup too deep to read gives way to the text', 'a', '<b>'.repeat(9000) + 'a', [['a']]],
  ['markup in the text stays text', '<b>a</b>', '', [['&lt;b&gt;a&lt;/b&gt;']]],
])('%s', (_, text, html, block) => {
  expect(markupOf(blockOf(text, html))).toEqual(block);
});

test('formatted lines split into pairs, but never inside a formula', () => {
  const block = blockOf('', '<p><b>y</b> = <tex>x=2</tex></p><p>a = b</p>');
  expect(markupOf(splitPairs(block))).toEqual([
    ['<b>y</b>', '<tex>x=2</tex>'],
    ['a', 'b'],
  ]);
});

test.each([
  [
    'Word',
    'dog\r\n\r\ncat\r\n',
    '<p>dog</p><p><o:p>&nbsp;</o:p></p><p><b>cat</b></p><p>&nbsp;</p>',
  ],
  ['Google Docs', 'dog\n\n\ncat', '<p>dog</p><br><br><p><b>cat</b></p><br>'],
  ['Writer', '\ndog\n\ncat', '<p><br></p><p>dog</p><p><br></p><p><b>cat</b></p>'],
])('empty lines from %s keep their rows, as in plain text', (_, text, html) => {
  expect(textsOf(blockOf(text, html))).toEqual(textsOf(blockOf(text)));
  expect(markupOf(blockOf(text, html))?.at(-1)).toEqual(['<b>cat</b>']);
});

test('the space between a web page’s paragraphs is no row', () => {
  expect(textsOf(blockOf('a\n\nb', '<p>a</p><p><b>b</b></p>'))).toEqual([['a'], ['b']]);
});

test.each(['a<br>b', '<b>a</b><br><br>10<sup>3</sup>', ' a<br>', ' '])(
  '%j, copied inside a cell, pastes as one cell',
  (html) => {
    const words = html.trim() ? wordsOfHtml(html) : { text: html };
    const copied = copyOfWords(words);
    const onWindows = copied['text/plain'].replaceAll('\n', '\r\n');
    expect(blockOf(onWindows, copied['text/html'])).toEqual([[words]]);
  },
);
