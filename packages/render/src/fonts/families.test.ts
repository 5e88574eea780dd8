import { expect, test } from '@jest/globals';
import { measurer } from '../text/measurer';
import { FAMILIES, fontName } from './families';
import { loadFont } from './load-font';

function fontsOf(text, style) {
  const paragraph = measurer.shape(text, { typeface: 'SANS', ...style });
  return paragraph.draw(0, text.length, { x: 0, y: 0 }, 5, '#000000').map((run) => run.font);
}

function wordsOf(text) {
  const { wordEnds } = measurer.shape(text, { typeface: 'SANS' });
  return wordEnds.map((end, index) => text.slice(wordEnds[index - 1] ?? 0, end).trim());
}

test.each([
  ['اردو زبان', 'ur-PK', 'NotoNastaliqUrdu'],
  ['اردو زبان', 'fa', 'NotoNaskhArabic'],
  ['اردو زبان', null, 'NotoNaskhArabic'],
  ['直', 'ja', 'NotoSansJP'],
  ['直', 'zh', 'NotoSansSC'],
  ['直', 'zh-TW', 'NotoSansTC'],
  ['학교', 'ko', 'NotoSansKR'],
])('bold %s in the language %s is set in the bold of %s', (text, language, family) => {
  expect(fontsOf(text, { language, bold: true })).toEqual([`${family}-Bold`]);
});

test('a family with no italic is leant over, and its ink is measured as it leans', () => {
  const family = FAMILIES.find(({ name }) => name === 'NotoSansHebrew');
  const [upright, leaning] = [false, true].map((italic) => loadFont(fontName(family, { italic })));
  const glyph = upright.shaper.glyph('ל'.codePointAt(0));
  const rightEdge = (font) =>
    Math.max(...font.outline(glyph).flatMap(({ values }) => values.slice(-2, -1))) / 2048;
  expect(rightEdge(leaning)).toBeGreaterThan(rightEdge(upright) + 0.05);
  expect(leaning.metrics(glyph).right).toBeGreaterThanOrEqual(rightEdge(leaning));
});

test.each([
  ['ខ្ញុំទៅសាលារៀន។', ['ខ្ញុំ', 'ទៅ', 'សាលារៀន។']],
  ['ຂ້ອຍໄປທຸກໆມື້', ['ຂ້ອຍ', 'ໄປ', 'ທຸກໆ', 'ມື້']],
  ['ကျွန်တော်ကျောင်းသွားတယ်။', ['ကျွန်တော်', 'ကျောင်း', 'သွား', 'တယ်။']],
  ['ང་སློབ་གྲྭར་འགྲོ། དགའ་བོང་།', ['ང་', 'སློབ་', 'གྲྭར་', 'འགྲོ།', 'དགའ་', 'བོང་།']],
  ['ಕನ್ನಡ ವಿದ್ಯಾರ್ಥಿ', ['ಕನ್ನಡ', 'ವಿದ್ಯಾರ್ಥಿ']],
])('%s wraps as %j', (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});
