import { readingsOf, runsOf, withoutRuby, wordsOfHtml } from '@deckwright/deck';
import { anyWords } from '@deckwright/deck/testing';
import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { renderToStaticMarkup } from 'react-dom/server';
import { FormulaDrawingsContext } from './formula-drawings';

jest.unstable_mockModule('./words.module.css', () => ({ default: { words: 'words' } }));
const { WordsView } = await import('./words-view');

const drawing = (path: string) => ({ path, width: 1, ascent: 0.75, descent: 0.25 });
const drawings = new Map([
  ['\\frac{3}{4}', { inline: drawing('M0 1'), display: drawing('M0 2'), problem: null }],
  ['a<b', { inline: null, display: null, problem: '"><script>It cannot be read.' }],
]);

const render = (words, known = drawings) =>
  renderToStaticMarkup(
    <FormulaDrawingsContext value={known}>
      <WordsView words={words} />
    </FormulaDrawingsContext>,
  );

const HARMLESS =
  /^(?:b|i|u|sup|sub|ruby|rt|span|svg|path|@(?:dir|class|title|role|aria-label|data-formula|viewbox|d|fill)|(?:color:var\(--light-[a-z]+, #\w{6}\))|(?:[a-z-]+:-?[\d.]+em;?)+)$/;

/** Every tag, attribute and style in the page, and its text outside formulas. */
function read(markup: string) {
  const page = { parts: [] as string[], text: '' };
  const open: boolean[] = [];
  new Parser({
    onopentag(tag, { style, ...attributes }) {
      page.parts.push(tag, ...Object.keys(attributes).map((name) => `@${name}`), style ?? tag);
      open.push(tag === 'rt' || 'data-formula' in attributes);
    },
    onclosetag: () => void open.pop(),
    ontext: (text) => void (page.text += open.includes(true) ? '' : text),
  }).end(markup);
  return page;
}

test('whatever a face says stays text, and nothing in the page can run, load or link', () => {
  fc.assert(
    fc.property(anyWords, (words) => {
      const { parts, text } = read(render(words));
      expect(parts.filter((part) => !HARMLESS.test(part))).toEqual([]);
      expect(text).toBe(
        withoutRuby(runsOf(words))
          .map((run) => (run.kind === 'text' ? run.text : ''))
          .join(''),
      );
      expect(parts.filter((part) => part === 'rt')).toHaveLength(2 * readingsOf(words).length);
    }),
  );
});

test('markup that never passed the server is no more able to', () => {
  const anyTag = fc.constantFrom(
    ...['<a href="//example.org">a</a>', '<img src=x onerror=x()>', '<script>x()</script>'],
    ...['<span class="red" style="background:url(x)" onclick="x()">a</span>', '<link href=x>'],
    ...['<svg><use href="x"></use></svg>', '<iframe src=x></iframe>', '<tex>\\href{x}{y}</tex>'],
  );
  fc.assert(
    fc.property(fc.array(anyTag), (tags) => {
      const { parts } = read(render({ text: '', html: tags.join('') }));
      expect(parts.filter((part) => !HARMLESS.test(part))).toEqual([]);
    }),
  );
});

test.each([
  ['<tex>\\frac{3}{4}</tex>', 'M0 2'],
  ['Halve<br> <tex>\\frac{3}{4}</tex> <br>now', 'M0 2'],
  ['<tex>\\frac{3}{4}</tex> of 8', 'M0 1'],
  ['<tex>x</tex> <tex>\\frac{3}{4}</tex>', 'M0 1'],
])('%s has the drawing that prints', (html, path) => {
  expect(render(wordsOfHtml(html))).toContain(`d="${path}"`);
});

test('a formula is spelt out until it is drawn, and one that cannot be read says why', () => {
  expect(render(wordsOfHtml('<tex>x^2</tex>'))).toContain('>x²<');
  expect(render(wordsOfHtml('<tex>a<b</tex>'))).toMatch(/It cannot be read\.">a&lt;b</);
});
