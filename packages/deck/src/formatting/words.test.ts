import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BLANK_FACE } from '../face';
import { bySight, faceKey } from '../sameness';
import { searchableTextsOf, toSearchText } from '../search-text';
import { anyRuns, anyWords } from '../testing';
import { wordsOfHtml } from './read-html';
import { tidyRuns } from './runs';
import { htmlOf, readableText, runsOf, withoutReadings, wordsOf } from './words';

const face = (html) => ({ ...BLANK_FACE, ...wordsOfHtml(html) });

function reasonFor(html) {
  try {
    return wordsOfHtml(html);
  } catch (refusal) {
    return refusal.reason.id;
  }
}

describe('HTML', () => {
  test.each([
    'parl<b>e</b>',
    '<b>a<i>b</i></b><i>c</i>',
    '10<sup><b>2</b></sup>',
    '<b>x<sup>2</sup></b>',
    'e<sup>x<sub>1</sub></sup>',
    '<span class="red">la <u>porte</u></span><br>b',
    '<b><ruby>山<rt>やま</rt></ruby></b>',
    '<ruby>天<rt>tiān</rt></ruby><ruby>天<rt>tiān</rt></ruby>',
    '<tex>a&lt;b</tex> &amp; <tex>\\frac{1}{4}</tex>',
  ])('%s is written as it was read', (html) => {
    expect(wordsOfHtml(html).html).toBe(html);
  });

  test.each([
    ['<B onclick="x()">a</B><b>b</b>', '<b>ab</b>'],
    ['<a href="https://example.org">a</a><img src="x"><em>b</em>', 'ab'],
    ['a<script>alert(1)</script><style>b{}</style><!-- c -->b', 'ab'],
    ['<svg><script>alert(1)</script></svg>', ''],
    ['<span class="constructor" style="color:red">a</span>', 'a'],
    ['<p>3</p> <p>4</p>', '3<br>4'],
    ['<tex>a<b</tex>', '<tex>a&lt;b</tex>'],
    ['1 < 2', '1 &lt; 2'],
    [
      '<ruby>日<rp>(</rp><rt>に</rt><rp>)</rp>本<rt>ほん</ruby>',
      '<ruby>日<rt>に</rt></ruby><ruby>本<rt>ほん</rt></ruby>',
    ],
    ['<ruby><tex>x</tex><rt>ex</rt></ruby>', '<tex>x</tex>(ex)'],
    ['<b></b><tex> </tex><ruby>山<rt></rt></ruby>', '山'],
  ])('%s becomes %s', (given, written) => {
    expect(htmlOf(wordsOfHtml(given))).toBe(written);
  });

  test.each([
    ['<b>a', 'formatting.notClosed'],
    ['<b>a<i>b</b>c</i>', 'formatting.notClosed'],
    ['<tex>\\frac{1}{2}', 'formatting.notClosed'],
    ['x<y', 'formatting.unfinished'],
    ['a<!-- b', 'formatting.unfinished'],
    [`${'<b>'.repeat(33)}a${'</b>'.repeat(33)}`, 'formatting.tooDeep'],
    [`${'<sup>'.repeat(4)}a${'</sup>'.repeat(4)}`, 'formatting.shiftedTooOften'],
    ['<b>a</b>'.repeat(3000), 'formatting.tooLong'],
  ])('refuses broken or excessive markup, case %#', (html, reason) => {
    expect(reasonFor(html)).toBe(reason);
  });

  test('any formatted text comes back from its HTML', () => {
    fc.assert(
      fc.property(anyRuns, (runs) => {
        const words = wordsOf(runs);
        expect(runsOf(words)).toEqual(tidyRuns(runs));
        expect(wordsOfHtml(htmlOf(words))).toStrictEqual(words);
      }),
    );
  });

  test('nothing but its own tags comes out, whatever goes in', () => {
    const own = /<\/?(?:b|i|u|sup|sub|br|ruby|rt|tex|span)>|<span class="[a-z]+">/g;
    const markup = fc.array(anyWords.chain((words) => fc.constantFrom(words.text, htmlOf(words))));
    fc.assert(
      fc.property(markup, (parts) => {
        const words = reasonFor(parts.join(''));
        if (typeof words === 'string') expect(words).toMatch(/^formatting\./);
        else expect(htmlOf(words).replace(own, '')).not.toMatch(/[<>]/);
      }),
    );
  });
});

test.each([
  ['10<sup>3</sup>', '10³'],
  ['10<sup>-<b>4</b></sup> m', '10⁻⁴ m'],
  ['H<sub>2</sub>O', 'H₂O'],
  ['1<sup>er </sup>mai', '1ᵉʳ mai'],
  ['x<sup>1/2</sup>y', 'x^(1/2)y'],
  ['2<sup>x<sup>2</sup></sup>', '2^(x²)'],
  ['<ruby>山<rt>やま</rt></ruby>', '山'],
  ['2<tex>\\frac{1}{2}</tex>', '2\\(\\frac{1}{2}\\)'],
])('the plain reading of %s is %s', (html, text) => {
  expect(wordsOfHtml(html).text).toBe(text);
});

test.each([
  ['<tex>\\dfrac 3 4</tex>', '3⁄4'],
  ['2<tex>\\frac{1}{2}</tex>', '2 1⁄2'],
  ['<tex>2\\frac12</tex>', '2 1⁄2'],
  ['<tex>\\frac{1}{2}x</tex>', '1⁄2 x'],
  ['<tex>\\frac{1}{2x}</tex>', '1⁄(2x)'],
  ['<tex>\\left(x - 1\\right)^{2} \\le \\pi r^2</tex>', '(x−1)²≤πr²'],
  ['<tex>\\sqrt{x+1}+\\sqrt[3]{8}</tex>', '√(x+1)+(³√8)'],
  ['<tex>\\ce{2H2 + O2 -> 2H2O}</tex>', '2H₂ + O₂ → 2H₂O'],
  ['<tex>90^\\circ</tex>', '90°'],
  ['<tex>\\vec{a}</tex>', '\\vec{a}'],
])('%s is named %s', (html, text) => {
  expect(readableText(wordsOfHtml(html))).toBe(text);
});

describe('sameness', () => {
  test.each([
    ['<b>a</b><span class="red"><u>b</u></span>', '<i>ab</i>'],
    ['10<sup>3</sup>', '10³'],
    ['<tex>x^{2}</tex>', 'x<sup>2</sup>'],
    ['<tex>\\frac{1}{2}</tex>', '<tex>\\dfrac12</tex>'],
  ])('%s is %s', (a, b) => {
    expect(faceKey(face(a))).toBe(faceKey(face(b)));
  });

  test.each([
    ['10<sup>3</sup>', '103'],
    ['x<sup>2</sup>', 'x<sub>2</sub>'],
    ['<tex>\\frac{1}{23}</tex>', '<tex>\\frac123</tex>'],
    ['<tex>\\sqrt{12}</tex>', '<tex>\\sqrt{1}2</tex>'],
    ['<tex>\\sqrt{xy}</tex>', '<tex>\\sqrt{x}y</tex>'],
    ['<tex>{x+1\\over 2}</tex>', '<tex>x+{1\\over 2}</tex>'],
    ['<tex>\\mathbf{a}</tex>', '<tex>a</tex>'],
    ['<tex>\\ce{NH4+}</tex>', '<tex>\\ce{NH^4+}</tex>'],
    ['<ruby>人<rt>ひと</rt></ruby>', '<ruby>人<rt>じん</rt></ruby>'],
  ])('%s is not %s', (a, b) => {
    expect(bySight(face(a))).not.toEqual(bySight(face(b)));
  });

  test('a reading that is left off tells nothing apart', () => {
    expect(withoutReadings(face('<ruby>人<rt>ひと</rt></ruby>'))).toStrictEqual(face('人'));
  });
});

test.each([
  ['10<sup>3</sup>', ['10³', '10^3'], '103'],
  ['2½', ['2 1/2'], '21/2'],
  ['H<sub>2</sub>O', ['h2o'], 'ho'],
  ['<ruby>日本<rt>にほん</rt></ruby><ruby>語<rt>ご</rt></ruby>', ['日本語', 'にほんご'], 'ruby'],
  ['<tex>\\frac{3}{4}</tex>', ['3/4', '\\frac'], '34'],
])('%s is found by %j, and not by %s', (html, found, notFound) => {
  const folded = toSearchText(...searchableTextsOf(face(html)));
  for (const words of found) expect(folded).toContain(toSearchText(words));
  expect(folded).not.toContain(toSearchText(notFound));
});
