import { toSearchText } from '@deckwright/deck';
import {
  drawLine,
  MM_PER_PX,
  place,
  type FlowRow,
  type Frame,
  type Item,
  type Mm,
  type Px,
} from '@deckwright/layout';
import type { PrintJob } from '../drawing/job';
import { penFor } from '../drawing/lettering';
import { border } from '../drawing/shapes';
import { chunked } from '../lists';
import { mostRunLeftwards } from '../worksheet/direction';
import { LOOKS } from '../worksheet/emblems';
import { bodiesOf } from '../worksheet/page';
import type { Content } from './content';

const PADDING: Mm = 2.5;
const BELOW: Mm = 3;
/** Even in large print, a box of this many lines fits a page. */
const MOST_LINES = 12;

type Word = Frame & { baseline: Mm };

const widthOf = (words: Word[], space: Mm): Mm =>
  words.reduce((sum, word) => sum + word.width + space, -space);

/** As few lines as hold the words, filled about evenly. */
function linesOf(words: Word[], width: Mm, space: Mm): Word[][] {
  const share = widthOf(words, space) / Math.ceil(widthOf(words, space) / (0.9 * width));
  const lines: Word[][] = [];
  for (const word of words) {
    const last = lines.at(-1);
    const hasRoom =
      last && widthOf(last, space) < share && widthOf([...last, word], space) <= width;
    if (hasRoom) last.push(word);
    else lines.push([word]);
  }
  return lines;
}

/** The answers in a box, in the order of the alphabet so that it tells nothing. */
export function wordBank(job: PrintJob<unknown, Content>, size: Px): FlowRow[] {
  const { words } = job.content;
  const em = size * MM_PER_PX;
  const [width, space] = [bodiesOf(job).body.width - 4 * PADDING, 1.6 * em];
  const drawn = words
    .toSorted((a, b) => (toSearchText(a.text) < toSearchText(b.text) ? -1 : 1))
    .map(({ text, face }) => drawLine(text, penFor(job, job.faceAt(face)), size, width));
  const pitch = Math.max(1.45 * em, ...drawn.map(({ height }) => height));
  const isMirrored = mostRunLeftwards(words.map(({ text }) => text));
  return chunked(linesOf(drawn, width, space), MOST_LINES).map((lines) => ({
    height: lines.length * pitch + 2 * PADDING + BELOW,
    draw: (box) => [
      border({ ...box, height: box.height - BELOW }, 3, LOOKS.crossword.hue.strong, 0.35),
      ...lines.flatMap((line, row) => {
        const baseline = box.y + PADDING + (row + 0.5) * pitch + 0.33 * em;
        let x = box.x + (box.width - widthOf(line, space)) / 2;
        return (isMirrored ? line.toReversed() : line).map((word): Item => {
          x += word.width + space;
          return place(word, { x: x - word.width - space, y: baseline - word.baseline });
        });
      }),
    ],
  }));
}
