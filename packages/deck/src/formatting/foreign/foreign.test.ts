import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { anyRuns } from '../../testing';
import { TEXT_COLOURS, textRun } from '../runs';
import { wordsOfHtml } from '../read-html';
import { htmlOf, wordsOf } from '../words';
import {
  joinBlocks,
  looksLikeTex,
  nearestColour,
  readForeignHtml,
  withTexAsFormulas,
  wordsWithinLimits,
} from '.';

const contentOf = (html: string) => joinBlocks(readForeignHtml(html));
const read = (html: string) => htmlOf(wordsOf(contentOf(html).runs));
const gridOf = (html: string) =>
  readForeignHtml(html).flatMap((block) =>
    block.kind === 'table'
      ? block.rows.map((cells) => cells.map(({ runs }) => htmlOf(wordsOf(runs))))
      : [],
  );

test.each([
  [
    'Google Docs',
    '<b style="font-weight:normal" id="docs-internal-guid-1"><p><span style="font-size:11pt;color:#000000;font-weight:400;vertical-align:baseline;white-space:pre-wrap">parl</span><span style="font-weight:700;color:#ff0000">e</span><span style="font-size:0.6em;vertical-align:super">2</span></p></b>',
    'parl<span class="red"><b>e</b></span><sup>2</sup>',
  ],
  [
    'Excel’s classes',
    '<style><!--td {color:black;font-weight:400}\n.font5\n{color:#0070C0;font-style:italic}--></style><table><tr><td>10<font class="font5"><sup>3</sup></font></td></tr></table>',
    '10<sup><span class="blue"><i>3</i></span></sup>',
  ],
  [
    'Word’s list',
    "<p style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>1.<span>&nbsp; </span></span><![endif]>le\nchat<span style='mso-tab-count:1'>&nbsp; </span>cat<o:p></o:p></p>",
    '1. le chat\tcat',
  ],
  [
    'the Symbol font',
    '2<span style="font-family:Symbol">p</span>r ≠ <font face="Symbol">£ ´</font>',
    '2πr ≠ ≤ ×',
  ],
  [
    'a link',
    '<a href="x" class="reference" style="color:blue"><u>Lima</u></a><sup class="reference">[1]</sup>',
    'Lima',
  ],
  ['hidden text', 'a<span hidden>b</span><i style="display: none">c</i><script>d</script>', 'a'],
  ['lines', 'a <br> b<div>c</div><div><br></div>\n<div>d</div>', 'a<br>b<br>c<br><br>d'],
  ['lists', '<ol start=3 type=a><li><p>x</p><li>y<ul><li>z</ul></ol>', 'c. x<br>d. y<br>• z'],
  [
    'ruby',
    'a <ruby>日<rp>(</rp><rt>に</rt>本<rt>ほん</ruby>',
    'a <ruby>日<rt>に</rt></ruby><ruby>本<rt>ほん</rt></ruby>',
  ],
  ['broken markup', '<b>a<i>b</b> 3 < 5</u>', '<b>a<i>b</i></b> 3 &lt; 5'],
  ['a tower of powers', '2<sup>2<sup>2<sup>2<sup>2', '2<sup>2<sup>2<sup>2^(2)</sup></sup></sup>'],
])('reads %s', (_, html, expected) => {
  expect(read(html)).toBe(expected);
});

test('colours go by their hue, and greys are none', () => {
  for (const [name, hex] of Object.entries(TEXT_COLOURS)) expect(nearestColour(hex)).toBe(name);
  const written = ['rgb(32, 33, 34)', '#1f2937', 'windowtext', '#fff', 'FFC000', '#f0f', 'navy'];
  expect(written.map(nearestColour)).toEqual([...Array(4), 'orange', 'pink', 'blue']);
});

describe('formulas', () => {
  const run = (text: string) => `<m:r><i>${text}</i></m:r>`;
  test.each([
    [
      '<span class="katex"><span class="katex-mathml"><math><semantics><mn>1</mn><annotation encoding="application/x-tex">\\frac12</annotation></semantics></math></span><span class="katex-html">21</span></span>',
      '\\frac12',
    ],
    [
      '<span class="MathJax_Preview">x</span><span class="MathJax">x2</span><script type="math/tex">x^2</script>',
      'x^2',
    ],
    [
      '<span class="mwe-math-element"><img class="mwe-math-fallback-image-inline" alt="{\\displaystyle a^{2}}" src="a"></span>',
      'a^{2}',
    ],
    [
      '<math><mfrac><mrow><mo>−</mo><mi>b</mi></mrow><msqrt><msup><mi>x</mi><mn>10</mn></msup></msqrt></mfrac></math>',
      '\\frac{-b}{\\sqrt{x^{10}}}',
    ],
    [
      '<math><mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts></math>',
      '{}_{6}^{14}C',
    ],
    [
      '<math><msup><mi>f</mi><mo>′</mo></msup><mfenced open="⟨" close="⟩"><mi>a</mi></mfenced><mrow><mo>(</mo><mtable><mtr><mtd><mn>1</mn></mtd></mtr></mtable><mo>)</mo></mrow></math>',
      'f^{\\prime}\\left\\langle a\\right\\rangle \\left(\\begin{matrix}1\\end{matrix}\\right)',
    ],
    [
      `<!--[if gte msEquation 12]><m:oMath><m:f><m:fPr><span><m:ctrlPr></m:ctrlPr></span></m:fPr><m:num><span>${run('π')}</span></m:num><m:den><m:d><m:dPr><m:begChr m:val="["/></m:dPr><m:e>${run('a+1')}</m:e></m:d></m:den></m:f></m:oMath><![endif]--><![if !msEquation]><img src="a.png"><![endif]>`,
      '\\frac{\\pi }{\\left[a+1\\right)}',
    ],
  ])('come as TeX (%#)', (html, tex) => {
    expect(contentOf(html)).toEqual({
      runs: [{ kind: 'formula', tex, marks: {} }],
      pictures: [],
      hasLostFormula: false,
    });
  });

  test.each([
    '<span class="katex"><span class="katex-html">21</span></span>',
    '<mjx-container><svg></svg></mjx-container>',
    '<math><mlongdiv><mn>3</mn><mn>12</mn></mlongdiv></math>',
  ])('that are only drawn are said to be lost (%#)', (html) => {
    expect(contentOf(html)).toMatchObject({ runs: [{ text: '[?]' }], hasLostFormula: true });
  });
});

describe('tables', () => {
  test('fill merged cells downwards, and not across', () => {
    const html = '<table><tr><th colspan=2>Title<tr><td>tu<td rowspan=2>you<tr><td>vous</table>';
    expect(gridOf(html)).toEqual([
      ['Title', ''],
      ['tu', 'you'],
      ['vous', 'you'],
    ]);
  });

  test('leave out hidden rows and columns', () => {
    const html =
      '<table><col><col style="display:none"><tr><td>a<td>x<td>b<tr style="display:none"><td>y<tr><td>c<td>x<td hidden>z<td>d</table>';
    expect(gridOf(html)).toEqual([
      ['a', 'b'],
      ['c', 'd'],
    ]);
  });

  test('are found inside a page’s layout, and without their own tag', () => {
    const rows = '<tr><td>a<td>b</tr><tr><td>c<td>d</tr>';
    const grid = [
      ['a', 'b'],
      ['c', 'd'],
    ];
    expect(gridOf(`<table><tr><td>Menu<td><table>${rows}</table></table>`)).toEqual(grid);
    expect(gridOf(rows)).toEqual(grid);
  });

  test.each([`<table><tr>${'<td colspan=9999 rowspan=9999>'.repeat(9000)}`, '<div>'.repeat(1000)])(
    'past any real size are refused (%#)',
    (html) => {
      expect(() => readForeignHtml(html)).toThrow(
        expect.objectContaining({ code: 'LIMIT_EXCEEDED' }),
      );
    },
  );
});

test('whatever is read can be stored', () => {
  const piece = fc.constantFrom(
    ...'b i sup sub ruby rt table tr td li ol p math mfrac tex m:oMath m:r'
      .split(' ')
      .flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
    ...['<br>', 'a', ' ', '\n', '<', '&lt;', '<!--'],
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (html) => {
      const words = wordsWithinLimits(contentOf(html).runs);
      expect(wordsOfHtml(htmlOf(words))).toEqual(words);
    }),
    { numRuns: 300 },
  );
});

test('formatting past the limit loses its look and keeps its maths', () => {
  const { html } = wordsWithinLimits(
    contentOf(`${'<b>a</b><i class=red>b</i>'.repeat(900)}<sup>2`).runs,
  );
  expect(html).toBe(`${'ab'.repeat(900)}<sup>2</sup>`);
});

describe('text that looks like TeX', () => {
  test.each([
    ['\\(x^2\\) and \\[y\\]', '<tex>x^2</tex> and <tex>y</tex>'],
    ['[$]a[/$], $$b$$, $2x + 1$.', '<tex>a</tex>, <tex>b</tex>, <tex>2x + 1</tex>.'],
    ['Solve \\frac{x + 1}{2} + 3 = 7.', 'Solve <tex>\\frac{x + 1}{2} + 3 = 7</tex>.'],
    ['a \\frac{1}{2} cup', 'a <tex>\\frac{1}{2}</tex> cup'],
    ['3 \\times 10^{8} metres', '<tex>3 \\times 10^{8}</tex> metres'],
  ])('%s is converted', (text, html) => {
    expect(looksLikeTex({ text })).toBe(true);
    expect(wordsOf(withTexAsFormulas([textRun(text)])).html).toBe(html);
  });

  test.each(['$5 and $6', '$5-$6', '5$ or 6$', 'US$5, A$', 'C:\\temp\\new', 'a_b {c}', '\\frac{1'])(
    '%s is left',
    (text) => {
      expect(looksLikeTex({ text })).toBe(false);
      expect(wordsOf(withTexAsFormulas([textRun(text)]))).toEqual({ text });
    },
  );

  test('is found exactly where converting changes something', () => {
    fc.assert(
      fc.property(anyRuns, (runs) => {
        const words = wordsOf(runs);
        expect(wordsOf(withTexAsFormulas(runs)).html !== words.html).toBe(looksLikeTex(words));
      }),
    );
  });
});
