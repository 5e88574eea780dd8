import { expect, test } from '@jest/globals';
import { pagesLinkedFrom, toHtml } from './manual';

const source = `## Who’s in?

[a](schools.md#roles) [b](teachers.md) [c](api.md) [d](../scripts/dev.js) ![e](e.png) <script>`;

test('finds the pages of the manual that a page links to', () => {
  expect(pagesLinkedFrom(source)).toEqual(['schools', 'teachers', 'api']);
});

test('links lead to pages that the app has, and the others keep their words', () => {
  expect(toHtml(source, ['schools'])).toBe(
    '<h2 id="whos-in">Who’s in?</h2>\n' +
      '<p><a href="/help/schools/#roles">a</a> <a href="/help/">b</a> c d e &lt;script&gt;</p>\n',
  );
});
