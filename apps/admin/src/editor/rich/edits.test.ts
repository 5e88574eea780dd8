import { htmlOf, runsOf, textRun, wordsOf, wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { EditorState } from 'prosemirror-state';
import {
  inserting,
  restyling,
  rewriting,
  runsToCopy,
  selecting,
  withWholeReadings,
  type Edit,
} from './edits';
import { toFragment, toRuns } from './nodes';
import { schema } from './schema';

function after(words, ...edits: Edit[]) {
  const start = EditorState.create({ doc: schema.node('doc', null, toFragment(runsOf(words))) });
  const state = edits.reduce((last, edit) => last.apply(edit(last)), start);
  return { state, words: wordsOf(toRuns(state.doc.content)) };
}
const edited = (html: string, ...edits: Edit[]) => htmlOf(after(wordsOfHtml(html), ...edits).words);
const bold = restyling((marks) => ({ ...marks, bold: true }));
const typing = (text: string) => inserting([textRun(text)]);

test('any face comes out of the editor as it went in', () => {
  fc.assert(fc.property(anyWords, (words) => void expect(after(words).words).toEqual(words)));
});

test('bold on any part changes neither the plain reading nor a reading above', () => {
  const readings = ({ html = '' }) => html.match(/<rt>.*?<\/rt>/g) ?? [];
  fc.assert(
    fc.property(anyWords, fc.nat(20), fc.nat(20), (words, from, to) => {
      const changed = after(words, selecting([from, to]), bold).words;
      expect([changed.text, readings(changed)]).toEqual([words.text, readings(words)]);
    }),
  );
});

test('what is typed takes the style that was just turned on, or that of the text it replaces', () => {
  expect(edited('parl', selecting([4, 4]), bold, typing('e'))).toBe('parl<b>e</b>');
  expect(edited('<i>a</i>', selecting([0, 1]), typing('b\nc'))).toBe('<i>b<br>c</i>');
});

test('a reading stays over its own characters', () => {
  const mountain = '<ruby>山<rt>やま</rt></ruby>';
  expect(edited(mountain, selecting([1, 1]), typing('に'))).toBe(`${mountain}に`);
  expect(edited(mountain, selecting([0, 0]), typing('お'))).toBe(`お${mountain}`);
  expect(edited(`${mountain}に`, selecting([0, 1]), typing('川'))).toBe('川に');
  expect(edited(mountain + mountain)).toBe(mountain + mountain);
  const school = '<ruby>学校<rt>がっこう</rt></ruby>';
  const { state } = after(wordsOfHtml(`お${school}へ`), selecting([2, 2]));
  expect(withWholeReadings(state)).toEqual([1, 3]);
  expect(
    edited(
      school,
      selecting([0, 1]),
      rewriting((runs) => runs),
    ),
  ).toBe(school);
});

test('pasted formatting is kept, and not mixed with that around it', () => {
  const pasted = inserting(runsOf(wordsOfHtml('x<sup>2</sup>')));
  expect(edited('<b>ab</b>', selecting([1, 1]), pasted)).toBe('<b>a</b>x<sup>2</sup><b>b</b>');
});

test.each([
  ['a<br>b', '学a<br>b校'],
  ['<tex>x</tex>', '学<tex>x</tex>校'],
  ['<ruby>山<rt>やま</rt></ruby>', '学<ruby>山<rt>やま</rt></ruby>校'],
  ['<b>の</b>', '<ruby>学<b>の</b>校<rt>がっこう</rt></ruby>'],
])('%s inside a word does not give its reading to each half', (html, result) => {
  const inserted = inserting(runsOf(wordsOfHtml(html)));
  expect(edited('<ruby>学校<rt>がっこう</rt></ruby>', selecting([1, 1]), inserted)).toBe(result);
});

test('half of a word is copied without the reading of the whole', () => {
  const mountain = '<ruby>山<rt>やま</rt></ruby>';
  const { state } = after(wordsOfHtml(`<ruby>学校<rt>がっこう</rt></ruby>${mountain}`));
  expect(htmlOf(wordsOf(runsToCopy(state, [1, 3])))).toBe(`校${mountain}`);
});
