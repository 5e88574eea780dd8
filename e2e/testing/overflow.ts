import type { Page } from 'playwright-core';

/** Runs in the page. Users' own words, which are in a `bdi`, may be cut short on purpose. */
function findCutTexts(): string[] {
  const cut = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement!;
    if (!parent.checkVisibility() || parent.closest('bdi, svg, [data-formula], [aria-hidden=true]'))
      continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const boxes = [];
    for (let box: Element | null = parent; box; box = box.parentElement) boxes.push(box);
    const isForScreenReaders = boxes.some((box) => getComputedStyle(box).clipPath !== 'none');
    if (width === 0 || isForScreenReaders) continue;

    for (const box of boxes) {
      const { overflowX, display, position } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth) {
        if (box.closest('[role=dialog]')?.clientWidth === box.clientWidth)
          cut.push(text.textContent!);
        break;
      }
      const edges = box.getBoundingClientRect();
      if (
        !/^(inline|contents)$/.test(display) &&
        (left < edges.left - 2 || right > edges.right + 2)
      )
        cut.push(text.textContent!);
      if (/absolute|fixed/.test(position)) break;
    }
  }
  const ruler = document.createElement('canvas').getContext('2d')!;
  for (const field of document.querySelectorAll<HTMLInputElement>('input:placeholder-shown')) {
    // A search that has shrunk to its icon shows none of it.
    if (getComputedStyle(field, '::placeholder').color === 'rgba(0, 0, 0, 0)') continue;
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    ruler.font = font;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (room > 0 && ruler.measureText(field.placeholder).width > room) cut.push(field.placeholder);
  }
  if (document.documentElement.scrollWidth > screen.width) cut.push('The page scrolls sideways');
  return [...new Set(cut)];
}

/** The texts that stick out of their boxes sideways, or are cut off by them. */
export const cutTexts = (page: Page) => page.evaluate(findCutTexts);
