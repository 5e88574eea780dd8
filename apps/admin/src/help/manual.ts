// Runs while the app is built, so the manual is the one source and no parser reaches the browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt, { type Token } from 'markdown-it';

export const GUIDE = 'teachers';

const markdown = new MarkdownIt();
const PAGE_LINK = /^([a-z-]+)\.md(#.*)?$/;

export function readManual(page: string): string {
  return readFileSync(join(process.cwd(), '../../docs', `${page}.md`), 'utf8');
}

const hrefOf = (token: Token): string => String(token.attrGet('href') ?? '');

/** The pages of the manual that one links to. */
export function pagesLinkedFrom(source: string): string[] {
  const tokens = markdown.parse(source, {}).flatMap(({ children }) => children ?? []);
  return [...new Set(tokens.flatMap((token) => PAGE_LINK.exec(hrefOf(token))?.[1] ?? []))];
}

/** Null for a file of the repository that the app does not have. */
function addressOf(href: string, pages: string[]): string | null {
  if (/^(#|https:)/.test(href)) return href;
  const [, page = '', anchor = ''] = PAGE_LINK.exec(href) ?? [];
  if (page === GUIDE) return `/help/${anchor}`;
  return pages.includes(page) ? `/help/${page}/${anchor}` : null;
}

function relink(tokens: Token[], pages: string[]): Token[] {
  let address: string | null = null;
  return tokens.flatMap((token) => {
    if (token.type === 'image') return token.children ?? [];
    if (token.type === 'link_open') {
      address = addressOf(hrefOf(token), pages);
      token.attrSet('href', address ?? '');
    }
    return token.tag === 'a' && !address ? [] : [token];
  });
}

/** As GitHub makes it, so that one link works in both. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** A link keeps only its words, unless it leads to the guide, to one of `pages` or to the web. */
export function toHtml(source: string, pages: string[]): string {
  const tokens = markdown.parse(source, {});
  tokens.forEach((token, index) => {
    if (token.type === 'heading_open')
      token.attrSet('id', anchorOf(tokens[index + 1]?.content ?? ''));
    // What scrolls sideways on a phone must do so by keyboard too.
    if (token.type === 'table_open' || token.type === 'fence') token.attrSet('tabindex', '0');
    token.children &&= relink(token.children, pages);
  });
  return markdown.renderer.render(tokens, markdown.options, {});
}
