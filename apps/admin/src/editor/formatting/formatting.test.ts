import { htmlOf, runsOf, wordsOf, wordsOfHtml } from '@deckwright/deck';
import { expect, jest, test } from '@jest/globals';
import { bothSides } from '../../working-copy/model/cells';
import { fillDown } from '../../working-copy/model/commands';
import { MemoryServer } from '../../working-copy/testing/memory-server';
import { TestEditor } from '../../working-copy/testing/test-editor';
import { overCells } from './format-target';
import { lettersOf } from './letters';
import { baseOf, typedReadingOf, withReading } from './readings';
import { toggling } from './styles';
import { hasToneNumbers, withToneMarks } from './tone-marks';

test.each([
  ['ni3 hao3', 'nǐ hǎo'],
  ['Zhong1guo2ren2', 'Zhōngguórén'],
  ['xie4xie5, ma1ma', 'xièxie, māma'],
  ['liu4 gui4 gou3 xue2 jiong3', 'liù guì gǒu xué jiǒng'],
  ['nv3 lu:4 nüe4', 'nǚ lǜ nüè'],
  ['Xi1an1 Ou1zhou1', 'Xī’ān Ōuzhōu'],
  ['er4 nar3 yi4dian3r', 'èr nǎr yìdiǎnr'],
  ['你ni3好hao3!', '你nǐ好hǎo!'],
])('%s has the tone marks of %s', (typed, marked) => {
  expect(withToneMarks(typed)).toBe(marked);
  expect(hasToneNumbers(typed)).toBe(true);
});

test.each(['H2O', 'Na2CO3', 'Ca2+', 'mp3', 'room12', 'ma7', 'A4 paper', 'x2', 'café2'])(
  '%s is not offered tone marks',
  (text) => expect(hasToneNumbers(text)).toBe(false),
);

const ruby = (html: string) => html.replace(/([^\s[\]|]+)\[(.+?)\]/g, '<ruby>$1<rt>$2</rt></ruby>');

test.each([
  ['日本語', 'にほんご', '日本語[にほんご]'],
  ['日本語', 'に ほん\u3000ご', '日[に]本[ほん]語[ご]'],
  ['食べる', 'たべる', '食[た]べる'],
  ['食べる', 'た', '食[た]べる'],
  ['食べる', 'taberu', '食べる[taberu]'],
  ['勉強する人', 'べんきょうするひと', '勉強[べんきょう]する|人[ひと]'],
  ['お茶を飲む', 'おちゃをのむ', 'お|茶[ちゃ]を|飲[の]む'],
  ['食べ物', 'た もの', '食[た]べ|物[もの]'],
  ['物の怪', 'もののけ', '物の怪[もののけ]'],
  ['你好，谢谢', 'nǐ hǎo xiè xiè', '你[nǐ]好[hǎo]，|谢[xiè]谢[xiè]'],
  ['中国 人', 'Zhōngguó rén', '中国[Zhōngguó] 人[rén]'],
  ['中国人', 'Zhōngguó rén', '中国人[Zhōngguó rén]'],
  [' 山 ', 'やま', ' 山[やま] '],
  ['山', ' ', '山'],
])('%s read as %s is %s, and stays so when it is opened again', (text, reading, expected) => {
  const base = baseOf(runsOf({ text }))!;
  const runs = withReading(base, reading);
  expect(htmlOf(wordsOf(runs))).toBe(ruby(expected).replaceAll('|', ''));
  expect(withReading(base, typedReadingOf(runs))).toEqual(runs);
});

test('a reading keeps the marks of its characters, and goes over no formula or line break', () => {
  const runs = withReading(baseOf(runsOf(wordsOfHtml('<b>山</b>川')))!, 'やま かわ');
  expect(wordsOf(runs).html).toBe(`<b>${ruby('山[やま]')}</b>${ruby('川[かわ]')}`);
  for (const html of ['a<tex>x</tex>', 'a<br>b', ' '])
    expect(baseOf(runsOf(wordsOfHtml(html)))).toBeUndefined();
});

test('a language has its letters in any region, and their capitals are single letters', () => {
  expect(lettersOf('fr-CA', false)).toContain('ç');
  expect(lettersOf('de', true).join('')).toBe('ÄÖÜẞ„“');
  expect([lettersOf('en', false), lettersOf(null, false)]).toEqual([[], []]);
});

test('many cells are formatted in one step of undo, and clearing them keeps the maths', () => {
  jest.useFakeTimers();
  const { session } = new TestEditor(new MemoryServer(['a|b', 'c|', 'e|f']));
  session.change(fillDown(session.copy, 'c0', [{ back: wordsOfHtml('<b>10<sup>3</sup></b>') }]));
  const target = overCells(session, { ids: ['c0', 'c1'], fields: bothSides('text') });
  const shown = () => target.words().map(htmlOf);
  const before = shown();

  target.restyle(toggling('bold', target.marks()));
  expect(shown()).toEqual(['<b>a</b>', '<b>10<sup>3</sup></b>', '<b>c</b>', '']);
  session.travel('undo');
  expect(shown()).toEqual(before);
  target.clear();
  expect(shown()).toEqual(['a', '10<sup>3</sup>', 'c', '']);
  const steps = session.state.undo.length;
  target.clear();
  expect(session.state.undo).toHaveLength(steps);
});
