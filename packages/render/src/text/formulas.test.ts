import { wordsOf } from '@deckwright/deck';
import { documentOfPages, drawLine, fitText, formulaProblemOf, place } from '@deckwright/layout';
import { leavesOf } from '@deckwright/layout/testing';
import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import sharp from 'sharp';
import { renderPdf } from '../pdf/render-pdf';
import { renderSvg } from '../svg/render-svg';
import { english } from '../testing/english';
import { noPictures } from '../testing/flashcards';
import { marked, readPdf } from '../testing/read-pdf';
import { measurer } from './measurer';
import { drawFormula, typesetFormula } from './formulas';

const tex = String.raw;
const pen = { measurer, typeface: 'SANS' } as const;
const formula = (source: string) => wordsOf([{ kind: 'formula', tex: source, marks: {} }]);
const pdfOf = (...frames) =>
  renderPdf(
    documentOfPages('', frames.length, (index) => frames[index]),
    noPictures,
  );
const problemOf = (source: string) => {
  const problem = formulaProblemOf(formula(source), pen);
  return problem && english(problem);
};

beforeAll(measurer.loadFormulas);

test.each(['SANS', 'SERIF', 'ANDIKA'])(
  'a number in a formula is the number of the text, in %s',
  async (typeface) => {
    const inkOf = async (words) => {
      const line = drawLine(words, { ...pen, typeface }, 60);
      const items = [place(line, { x: 5, y: 25 - line.baseline })];
      const [page] = await readPdf(await pdfOf({ width: 50, height: 40, items }));
      return (await page.pixels(10)).find(marked);
    };
    const [text, set] = [await inkOf('205'), await inkOf(formula('205'))];
    for (const edge of ['x', 'y', 'width', 'height'])
      expect(Math.abs(set[edge] - text[edge])).toBeLessThan(0.25);
  },
);

test.each([
  tex`\ce{N2 + 3H2 <=>[\text{iron}] 2NH3(g)}`,
  tex`\ce{A ->[\Delta] B ^ + C v}\ \ce{C#C}\ \pu{8.3 J K-1}`,
  tex`\text{面積}=\text{مساحة}\times\text{क्षेत्र}`,
  tex`\mathbb{R}\R\mathcal{L}\mathfrak{g}\mathsf{A}\mathtt{a}\ell\hbar\aleph\wp`,
  tex`\begin{aligned}x&=1\\y&=2\end{aligned}\begin{vmatrix}1&2\\3&4\end{vmatrix}`,
  tex`\exponentialE^{\imaginaryI\pi}\mleft(\textcolor{red}{x}\mright)\ 30\degree\ \pounds5`,
  tex`\xrightarrow{a}\overleftrightarrow{AB}\widehat{ABC}\nleq\not\in\leadsto\checkmark\iint\oint`,
  tex`\clubsuit\spadesuit\heartsuit\text{♥}`,
  ...tex`\int \sum_1^n \times = ( \overset{a}{=}`.split(' '),
  '√2 × π ≤ x² ÷ é',
])('%s can be printed', (source) => {
  expect(problemOf(source)).toBeUndefined();
});

test('a bare per cent sign hides nothing', () => {
  expect(typesetFormula('5% + 1', pen, true)).toEqual(typesetFormula(tex`5\% + 1`, pen, true));
});

test.each([
  [tex`\frak{a}\frc{1}{2}`, '“\\frc”, which is not a known command'],
  [tex`\begin{matrx}1\end{matrx}`, '“matrx”, which is not a known command'],
  [tex`\frac{1}{2`, 'curly brackets'],
  [tex`\frac{1}`, 'is missing'],
  [tex`\frac{1}{\placeholder{}}`, 'is missing'],
  [tex`\left(x`, 'Each \\left needs a \\right'],
  ['x^2^3', 'two powers'],
  ['a & b', 'write “\\&”'],
  ['{}', 'shows nothing'],
  [tex`\text{🍎}`, 'emoji'],
  [tex`\def\a{\a\a}\a`, 'command of its own'],
  [tex`\DeclareMathOperator{\sin}{cos}`, 'command of its own'],
  [tex`\href{https://example.org}{x}`, 'not a known command'],
  [tex`\require{html}`, 'not a known command'],
  [tex`\mmlToken{mi}[href="x"]{x}`, 'not a known command'],
  [tex`\rule{9999em}{9999em}`, 'too wide or too tall'],
  [tex`x\smash{\raise{999em}{x}}`, 'too wide or too tall'],
  [tex`x\llap{x\kern999em}`, 'too wide or too tall'],
  [`${'\\pmb{'.repeat(25)}x${'}'.repeat(25)}`, 'too many parts'],
  [`${'{'.repeat(900)}x${'}'.repeat(900)}`, 'too many parts'],
  [tex`\begin{array}{*{999999999}{c}}1\end{array}`, 'too many parts'],
  [tex`\begin{alignat}{999999999}1\end{alignat}`, 'too many parts'],
  ['x+'.repeat(5000), 'too many parts'],
])('formula %# is refused with its reason, and spoils no other', (source, reason) => {
  expect(problemOf(source)).toContain(reason);
  expect(problemOf(tex`\sin ${source.length}`)).toBeUndefined();
});

test.each([
  ['a+b=c', ['operator', 'relation']],
  [tex`-(a+b)\times[c-d]`, ['operator']],
  [tex`(a+b)^2-|x-1|<-3`, ['operator', 'relation']],
  [tex`\frac{a+b}{c}\sqrt{a+b}\left(a=b\right)`, []],
  [tex`\ce{2H2 + O2 -> 2H2O}`, ['operator', 'relation']],
  [tex`\ce{CH2=CH-CH3}`, []],
  [tex`3.2\times10^{-4}`, []],
])('%s may break before %j', (source, kinds) => {
  const parts = typesetFormula(source, pen, true);
  expect(parts.flatMap(({ breakBefore }) => breakBefore?.kind ?? [])).toEqual(kinds);
});

test('a formula shrinks to 12 px, then breaks at its relation, and is never cut', () => {
  const words = formula('(a+b)(a-b)=(a-b)(a+b)');
  const fit = (width, height = 100) => {
    const fitted = fitText(words, { width, height }, pen, 24);
    const baselines = new Set(leavesOf(fitted.draw()).map(({ y }) => y));
    expect([fitted.truncated, fitted.width <= width]).toEqual([false, true]);
    return { lines: baselines.size, isSmall: fitted.fontSize < 12, isTiny: fitted.fontSize < 8 };
  };
  expect(fit(48)).toEqual({ lines: 1, isSmall: false, isTiny: false });
  expect(fit(30)).toEqual({ lines: 2, isSmall: false, isTiny: false });
  expect(fit(11)).toEqual({ lines: 2, isSmall: true, isTiny: true });
  expect(fitText(words, { width: 4, height: 100 }, pen, 24).truncated).toBe(true);
});

test('a formula alone on its line is displayed, and only its own line grows', () => {
  const fraction = { kind: 'formula', tex: tex`\frac{1}{2}`, marks: {} };
  const heightOf = (...runs) => fitText(wordsOf(runs), { width: 20, height: 99 }, pen, 24).height;
  const text = (text) => ({ kind: 'text', text, marks: {} });
  expect(heightOf(fraction)).toBeGreaterThan(1.3 * heightOf(fraction, text('.')));
  expect(heightOf(fraction, text(' words'))).toBeCloseTo(
    heightOf(fraction, text('.')) + heightOf(text('words')),
  );
});

test('a PDF holds each outline once', async () => {
  const forms = async (source) =>
    Buffer.from(await pdfOf(drawLine(formula(source), pen, 20)))
      .toString('latin1')
      .match(/\/Subtype \/Form/g).length;
  expect(await forms('x^x=x^{2}=2x_2')).toBe(await forms('x=2'));
});

test('the one path for a screen covers what the page does, with no holes where shapes cross', async () => {
  const source = tex`\cancel{8}\sqrt{\frac{x}{2}}\ne\boxed{\left(\begin{matrix}1\\2\\3\\4\end{matrix}\right)}`;
  const { path, width, ascent, descent } = await drawFormula(source, true);
  const line = drawLine(formula(source), pen, 96 / 25.4);
  const items = [place(line, { x: 0, y: ascent - line.baseline })];
  const page = await renderSvg({ width, height: ascent + descent, items }, noPictures);
  const box = [0, -ascent, width, ascent + descent].map((length) => 1000 * length).join(' ');
  const one = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" width="${width}mm" height="${ascent + descent}mm"><path d="${path}"/></svg>`;
  const [a, b] = await Promise.all(
    [page, one].map((svg) =>
      sharp(Buffer.from(svg), { density: 400 })
        .flatten({ background: 'white' })
        .greyscale()
        .raw()
        .toBuffer(),
    ),
  );
  expect(a.filter((grey) => grey < 100).length).toBeGreaterThan(5000);
  expect(a.filter((grey, index) => Math.abs(grey - b[index]) > 200)).toHaveLength(0);
});

const TOKENS =
  tex`x 2 + = { } { } ^ _ & \\ [ ] " ' < > </svg> <script> javascript: url(#a) \frac \sqrt
  \text{ \ce{ \left( \right) \href \url \style \class \cssId \require \includegraphics \unicode \bbox
  \color \colorbox \fbox \mmlToken \rule \kern 1em -3em \raise \overline \phantom \verb| \begin{array}
  \end{array} {c|c} \hline \cancel \mathchoice \rlap \not \underbrace \hspace{ \mathbb \limits $ %`.split(
    /\s+/,
  );
const anySource = fc.oneof(
  fc
    .array(fc.constantFrom(...TOKENS), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join(' ')),
  fc
    .array(fc.constantFrom(...TOKENS), { minLength: 1, maxLength: 3 })
    .map((parts) => `\\text{${parts.join('')}}`),
);

test('no source can run, load or link anything in an SVG or a PDF', async () => {
  const anyText = fc
    .array(fc.constantFrom(...TOKENS), { maxLength: 4 })
    .map((parts) => parts.join(''));
  const frames = [];
  await fc.assert(
    fc.asyncProperty(anySource, anyText, async (source, text) => {
      if (problemOf(source)) return;
      const words = wordsOf([
        { kind: 'formula', tex: source, marks: {} },
        { kind: 'text', text, marks: { shifts: ['raised'] } },
        { kind: 'ruby', base: [{ kind: 'text', text: 'a', marks: {} }], reading: text },
      ]);
      const frame = drawLine(words, pen, 20);
      frames.push(frame);
      const svg = await renderSvg(frame, noPictures);
      const known =
        /<\/?(?:svg|defs|g|path|use)(?: (?:xmlns="http:\/\/www.w3.org\/2000\/svg"|aria-label="[^"<>]*"|href="#[\w-]+"|(?:id|d|x|y|fill|transform|viewBox|width|height)="(?:matrix\()?[\w #.-]*\)?"))*\/?>/g;
      expect(svg.replace(known, '')).toBe('');
      expect(svg).not.toMatch(/NaN|Infinity/);
      expect((await drawFormula(source, false)).path).toMatch(/^[MLHVCQZ\d .-]+$/i);
    }),
    { numRuns: 800 },
  );
  expect(frames.length).toBeGreaterThan(40);
  const pdf = Buffer.from(await pdfOf(...frames)).toString('latin1');
  const objects = pdf.replace(/\nstream\n.*?\nendstream/gs, '');
  expect(objects).not.toMatch(
    /\/(?:Annots?|URI|JS|JavaScript|Launch|AA|OpenAction|EmbeddedFile)\b/,
  );
});
