import {
  centreOf,
  circlePath,
  columnWidth,
  INK,
  inset,
  MM_PER_PX,
  rectanglePath,
  type Box,
  type Colour,
  type Item,
  type Mm,
  type Pen,
  type Point,
  type Px,
} from '@deckwright/layout';

import type { DealtFace } from '../deck/deck';
import type { Layout, PrintJob } from '../drawing/job';
import { penFor } from '../drawing/lettering';
import { border, filled, GREY, HAIRLINE, stroked } from '../drawing/shapes';
import { at } from '../lists';

import { boxOfSquare, drawLetters, type GridBox } from '../puzzle/draw-grid';
import { lineOf, lowestOf, noteOf, shownWord, type Line } from '../puzzle/list-lines';
import { puzzlePages, type PuzzleList, type PuzzlePages } from '../puzzle/puzzle-pages';
import { nameOf, squaresAlong, type Square } from '../puzzle/squares';
import { mostRunLeftwards } from '../worksheet/direction';
import { LOOKS } from '../worksheet/emblems';
import { blockOf } from '../worksheet/face-block';
import { layOutWorksheet } from '../worksheet/lay-out-worksheet';
import { bodiesOf, type Head } from '../worksheet/page';
import {
  across,
  drawNumber,
  GUTTER,
  lineToWriteOn,
  numberWidth,
  sharedOut,
  sideBySide,
} from '../worksheet/rows';
import type { Content, HiddenWord } from './content';
import { say } from './messages';
import type { Options } from './options';

type Job = PrintJob<Options, Content>;

const { hue } = LOOKS.wordSearch;
const FAINT: Colour = '#8d949d';
/** The part of a clue's line that is for writing the word. */
const WRITING_PART = 0.38;

/** The outline of a stadium round a word. */
function loopRound(box: GridBox, word: HiddenWord): string {
  const from = centreOf(boxOfSquare(box, word.from));
  const to = centreOf(boxOfSquare(box, word.to));
  const radius = box.cell * 0.38;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [((to.y - from.y) / length) * radius, ((from.x - to.x) / length) * radius];
  const point = (end: Point, side: number): string =>
    `${(end.x + side * x).toFixed(3)} ${(end.y + side * y).toFixed(3)}`;
  const arc = `A${radius.toFixed(3)} ${radius.toFixed(3)} 0 0 1 `;
  return `M${point(from, 1)}L${point(to, 1)}${arc}${point(to, -1)}L${point(from, -1)}${arc}${point(from, 1)}Z`;
}

function drawGrid(job: Job, box: GridBox, isSolved: boolean): Item[] {
  const { grid, words } = job.content;
  const pen = penFor(job, job.faceAt(at(words, 0).face));
  const inWords = new Set(words.flatMap(squaresAlong).map(nameOf));
  const penAt = (square: Square): Pen => {
    if (!isSolved) return pen;
    return inWords.has(nameOf(square))
      ? { ...pen, bold: true, colour: INK }
      : { ...pen, colour: FAINT };
  };
  const loops = isSolved ? words.map((word) => loopRound(box, word)) : [];
  const gaps = grid.flatMap((line, row) =>
    line.flatMap((letter, column) =>
      letter === null ? circlePath(centreOf(boxOfSquare(box, { row, column })), box.cell / 10) : [],
    ),
  );
  return [
    border(inset(box, -2), 4, hue.strong, 0.6),
    ...loops.map((loop) => filled(loop, hue.pale)),
    ...loops.map((loop) => stroked(loop, hue.strong, 0.35)),
    ...gaps.map((gap) => filled(gap, HAIRLINE)),
    ...drawLetters(grid, box, { part: 0.56, penAt }),
  ];
}

/** Lines of nearly one height, as with and without readings, get the same, so that columns line up. */
function evened(lines: Line[]): Line[] {
  const heights = lines.map(({ height }) => height);
  const height = Math.max(...heights);
  if (height > 1.5 * Math.min(...heights)) return lines;
  return lines.map((line) => ({
    ...line,
    height,
    draw: (box) => line.draw({ ...box, y: box.y + height - line.height, height: line.height }),
  }));
}

function listOf(
  job: Job,
  { counts, isMirrored }: { counts: number[]; isMirrored: boolean },
  lineFor: (word: HiddenWord, index: number, width: Mm) => Line,
): PuzzleList {
  const { body } = bodiesOf(job);
  return lowestOf(
    counts.map((count) => {
      const width = columnWidth(body, { count, gutter: GUTTER });
      const lines = evened(job.content.words.map((word, index) => lineFor(word, index, width)));
      const rows = sideBySide(sharedOut(lines, count), { tallest: body.height, isMirrored });
      return { lines, rows };
    }),
  );
}

/** Each word after a box to tick, or in the key to clues after its number. */
function wordsAt(job: Job, size: Px): PuzzleList {
  const { content, options, pen } = job;
  const em = size * MM_PER_PX;
  const isMirrored = mostRunLeftwards(content.words.map(({ text }) => text));
  const indent = options.clues ? numberWidth(content.words.length, size) : 1.45 * em;
  return listOf(job, { counts: [2, 3, 4, 5], isMirrored }, (word, index, width) => {
    const illustration = word.illustration === null ? undefined : job.faceAt(word.illustration);
    const block = blockOf(job, shownWord(job, word), {
      width: width - indent,
      size,
      illustration,
      pictureEms: 3,
    });
    const { middle } = block;
    const mark = (box: Box): Item[] => {
      const style = { pen, size, colour: hue.strong };
      if (options.clues) return [drawNumber(index + 1, style, { box, middle, isMirrored })];
      const side = 0.85 * em;
      const tick = {
        ...across(box, 0.2, side, isMirrored),
        y: box.y + middle - side / 2,
        height: side,
      };
      return [stroked(rectanglePath(tick, 0.6), GREY, 0.25)];
    };
    return lineOf(block, { indent, padding: 0.5 * em, isMirrored }, mark);
  });
}

/** Each clue with a line on which to write its word. */
function cluesAt(job: Job, size: Px): PuzzleList {
  const { content, faceAt, pen } = job;
  const clueOf = ({ clue, face }: HiddenWord): DealtFace => faceAt(clue ?? face);
  const isMirrored = mostRunLeftwards(content.words.map((word) => clueOf(word).text));
  const indent = numberWidth(content.words.length, size);
  return listOf(job, { counts: [1, 2, 3], isMirrored }, (word, index, width) => {
    const writing = Math.max(26, Math.min(45, WRITING_PART * width));
    const note = { text: noteOf(job, word), colour: 'purple' } as const;
    const block = blockOf(job, clueOf(word), { width: width - indent - writing - 1, size, note });
    const padding = Math.max(1.5, 7.5 - block.height);
    const line = lineOf(block, { indent, padding, isMirrored }, (box) => [
      drawNumber(
        index + 1,
        { pen, size, colour: hue.strong },
        { box, middle: block.middle, isMirrored },
      ),
    ]);
    const draw = (box: Box): Item[] => [
      ...line.draw(box),
      lineToWriteOn({
        ...across(box, width - writing, writing, isMirrored),
        height: box.height - padding / 2,
      }),
    ];
    return { ...line, draw };
  });
}

function headOf({ content, options: { clues, difficulty } }: Job): Head {
  const article = content.words.find((word) => word.article)?.article.trim();
  const task = clues ? say.solveClues({ difficulty }) : say.findWords({ difficulty });
  return {
    ...LOOKS.wordSearch,
    heading: say.heading(),
    instruction: article && !clues ? say.withoutArticles({ instruction: task, article }) : task,
    outOf: content.words.length,
  };
}

export function layOut(job: Job): Layout {
  const pagesOf = (own: Job, isSolved: boolean): PuzzlePages =>
    puzzlePages(own, {
      grid: own.content.grid,
      drawGrid: (box) => drawGrid(own, box, isSolved),
      listAt: (size) => (own.options.clues && !isSolved ? cluesAt : wordsAt)(own, size),
    });
  return layOutWorksheet(job, {
    compose: (own) => {
      const { pages, fits } = pagesOf(own, false);
      return { handouts: [{ head: headOf(own), pages }], fits };
    },
    key: (own) => ({ head: headOf(own), pages: pagesOf(own, true).pages }),
  });
}
