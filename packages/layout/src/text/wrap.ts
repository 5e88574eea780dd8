import type { Em } from '../lengths';
import type { Ends } from './line-ends';
import type { Paragraph } from './measurer';

export interface Line {
  paragraph: Paragraph;
  start: number;
  end: number;
  width: Em;
}

/** Spaces at the end of a line take no room. */
export function lineOf(paragraph: Paragraph, start: number, end: number): Line {
  while (end > start && /\s/.test(paragraph.text.charAt(end - 1))) end--;
  return { paragraph, start, end, width: paragraph.width(start, end) };
}

/** The width that a paragraph needs if lines end only there, and that of its parts without spaces. */
export function measureParts(paragraph: Paragraph, ends: Ends): { widest: Em; total: Em } {
  let [widest, total, start] = [0, 0, 0];
  for (const end of ends) {
    const { width } = lineOf(paragraph, start, end);
    widest = Math.max(widest, width);
    total += width;
    start = end;
  }
  return { widest: widest + 2 * paragraph.overhang, total };
}

/**
 * Fills each line with as much as fits. Only what is wider than a whole line is broken at the next
 * rank of ends, and after the last rank between letters.
 */
export function wrap(paragraph: Paragraph, ranks: readonly Ends[], width: Em): Line[] {
  const room = width - 2 * paragraph.overhang;
  const whole = lineOf(paragraph, 0, paragraph.text.length);
  if (whole.width <= room) return [whole];
  const fits = (start: number, end: number) => lineOf(paragraph, start, end).width <= room;
  const lines: Line[] = [];
  let start = 0;
  let end = 0;
  const fillTo = (last: number, rank: number): void => {
    for (const next of ranks[rank] ?? [...paragraph.letterEnds(), last]) {
      if (next <= end || next > last) continue;
      if (rank < ranks.length && !fits(end, next)) fillTo(next, rank + 1);
      else if (end > start && !fits(start, next)) {
        lines.push(lineOf(paragraph, start, end));
        start = end;
      }
      end = next;
    }
  };
  fillTo(paragraph.text.length, 0);
  return [...lines, lineOf(paragraph, start, end)];
}

/** As much of a line as leaves room for an ellipsis, and the ellipsis. */
export function withEllipsis({ paragraph, start, end }: Line, width: Em): Line {
  const cuts = paragraph
    .letterEnds()
    .filter((at) => at > start && at <= end && paragraph.width(start, at) <= width);
  for (;;) {
    const cut = cuts.pop() ?? start;
    const ended = paragraph.cutShort(start, lineOf(paragraph, start, cut).end);
    const line = lineOf(ended, 0, ended.text.length);
    if (cut === start || line.width + 2 * ended.overhang <= width) return line;
  }
}
