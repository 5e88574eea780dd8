import type { Span } from './edits';

/** Counts as the editor does: a formula takes one place, and a reading none. */
function placeOf(host: Element, node: Node, offset: number): number {
  const range = new Range();
  range.setStart(host, 0);
  range.setEnd(node, offset);
  const before = range.cloneContents();
  for (const reading of before.querySelectorAll('rt')) reading.remove();
  for (const formula of before.querySelectorAll('[data-formula]')) formula.replaceWith(' ');
  return before.textContent?.length ?? 0;
}

/**
 * What is selected in a focused cell that has no editor yet. Firefox places a click's caret before
 * it moves the focus, and so does software that types for someone.
 */
export function shownSelection(host: Element): Span | null {
  const selection = getSelection();
  if (host !== document.activeElement || !selection?.rangeCount) return null;
  const range = selection.getRangeAt(0);
  if (!host.contains(range.commonAncestorContainer)) return null;
  return [
    placeOf(host, range.startContainer, range.startOffset),
    placeOf(host, range.endContainer, range.endOffset),
  ];
}
