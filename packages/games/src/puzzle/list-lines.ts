import {
  hasReadings,
  readableText,
  runsOf,
  textRun,
  withMarks,
  withWords,
  wordsOf,
} from '@deckwright/deck';
import type { Box, FlowRow, Item, Mm } from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { PrintJob } from '../drawing/job';
import type { Block } from '../worksheet/face-block';
import { across, heightOf } from '../worksheet/rows';
import type { PlacedWord } from './content';
import { say } from './messages';
import type { PuzzleList } from './puzzle-pages';

/** A line of a puzzle's list. */
export interface Line extends FlowRow {
  block: Block;
}

/** One way to put a list in columns. */
export interface Arrangement {
  rows: FlowRow[];
  lines: Line[];
}

/** What a clue is followed by: `(3, 5)`, or `le … (4)` where an article stays out of the grid. */
export function noteOf({ wording }: PrintJob, { article, lengths }: PlacedWord): string {
  return wording(
    article
      ? say.articleAndLengths({ article: article.trim(), lengths })
      : say.lengths({ lengths }),
  );
}

/** The word as a list shows it: in bold after its article, or with its own formatting if it is the whole face. */
export function shownWord({ faceAt }: PrintJob, word: PlacedWord): DealtFace {
  const face = { ...faceAt(word.face), hint: '' };
  const isWhole = readableText(face).trim() === word.article + word.text;
  if (hasReadings(face)) {
    return withWords(face, wordsOf(withMarks(runsOf(face), (marks) => ({ ...marks, bold: true }))));
  }
  if (face.html && isWhole) return face;
  return withWords(face, wordsOf([textRun(word.article), textRun(word.text, { bold: true })]));
}

/** A block after a mark, such as a number, that takes `indent` at the side where reading starts. */
export function lineOf(
  block: Block,
  { indent, padding, isMirrored }: { indent: Mm; padding: Mm; isMirrored: boolean },
  drawMark: (box: Box) => Item[],
): Line {
  return {
    block,
    height: block.height + padding,
    draw: (room) => {
      const box = { ...room, y: room.y + padding / 2, height: block.height };
      return [
        ...drawMark(across(box, 0, indent, isMirrored)),
        ...block.draw(across(box, indent, box.width - indent, isMirrored), isMirrored),
      ];
    },
  };
}

const isEven = (lines: Line[]): boolean => lines.every(({ block }) => !block.isShrunk);

/** Of lists in more and more columns, the lowest in which no text had to shrink. */
export function lowestOf(lists: Arrangement[]): PuzzleList {
  const { rows, lines } = lists.reduce((best, next) =>
    // More columns must gain something, since fewer are calmer.
    heightOf(next.rows) < 0.88 * heightOf(best.rows) && isEven(next.lines) ? next : best,
  );
  return { rows, fits: lines.map(({ block }) => block.fit), isEven: isEven(lines) };
}
