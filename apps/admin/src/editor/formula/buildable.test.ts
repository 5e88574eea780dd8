import { expect, test } from '@jest/globals';
import { hasEmptyBox, inCommonTex, isBuildable } from './buildable';
import { chemistryOf } from './chemistry';
import { GREEK, SHAPES, SIGNS } from './keys';

test('whatever a key inserts can be saved', () => {
  const inserted = [...SHAPES, ...SIGNS, ...GREEK].map(({ inserts }) => inserts);
  expect(inserted.filter((tex) => !isBuildable(tex))).toEqual([]);
});

test.each([
  '\\href{//example.org}{x}',
  '\\style{background:url(x)}{x}',
  '\\htmlData{a=b}{x}',
  '\\\\\\class{a}{x}',
  '^^5chref{a}{b}',
  '\\text{<img src=x>}',
  '\\text{{a}<b>}',
  '\\begin{tabular}x\\end{tabular}',
  '\\unicode{60}',
  '\\ce{H2O}',
])('%s never reaches MathLive', (tex) => expect(isBuildable(tex)).toBe(false));

test('MathLive’s own spellings are not saved', () => {
  expect(inCommonTex('f^{\\prime}^{\\prime}')).toBe('f^{\\prime \\prime}');
  expect(inCommonTex('f^{\\doubleprime}\\mleft(\\exponentialE\\mright)\\\\mleft')).toBe(
    'f^{\\prime\\prime}\\left(\\mathrm{e}\\right)\\\\mleft',
  );
});

test.each([
  ['\\frac{1}{\\placeholder{}}', true],
  ['\\frac{}{2}', true],
  ['x^{}', true],
  ['\\sqrt{}', true],
  ['\\frac12', false],
  ['{}^{14}C', false],
  ['\\left\\{\\right\\}', false],
])('%s has an empty box: %s', (tex, has) => expect(hasEmptyBox(tex)).toBe(has));

test('only a formula that is chemistry from end to end opens as chemistry', () => {
  expect(['\\ce{SO4^{2-}}', '\\ce{A}+\\ce{B}', 'x'].map(chemistryOf)).toEqual([
    'SO4^{2-}',
    undefined,
    undefined,
  ]);
});
