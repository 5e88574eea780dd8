import {
  columnWidth,
  INK,
  inset,
  MM_PER_PX,
  rectanglePath,
  type Colour,
  type Item,
  type Mm,
  type Px,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { Layout, PrintJob } from '../drawing/job';
import { label, penFor } from '../drawing/lettering';
import { filled, stroked, WHITE } from '../drawing/shapes';
import { at, chunked } from '../lists';
import type { Grid } from '../puzzle/content';
import { neighboursOf, squaresIn, type Square } from '../puzzle/squares';
import { boxOfSquare, drawLetters, lettersIn, type GridBox } from '../puzzle/draw-grid';
import {
  lineOf,
  lowestOf,
  noteOf,
  shownWord,
  type Arrangement,
  type Line,
} from '../puzzle/list-lines';
import { puzzlePages, type PuzzleList } from '../puzzle/puzzle-pages';
import { mostRunLeftwards } from '../worksheet/direction';
import { LOOKS } from '../worksheet/emblems';
import { blockOf, type Block } from '../worksheet/face-block';
import { layOutWorksheet } from '../worksheet/lay-out-worksheet';
import { bodiesOf, type Head } from '../worksheet/page';
import {
  drawNumber,
  GUTTER,
  headingRow,
  numberWidth,
  sharedOut,
  sideBySide,
  stacked,
} from '../worksheet/rows';
import { runsDown, type Content, type NumberedWord } from './content';
import { say } from './messages';
import type { Options } from './options';
import { wordBank } from './word-bank';

type Job = PrintJob<Options, Content>;

const { hue } = LOOKS.crossword;
/** Dark enough to come out of a grey copier. */
const GROUND: Colour = '#d6e9db';
const HOLE: Colour = '#a3ccb0';

const isFromRight = ({ content }: Job): boolean =>
  mostRunLeftwards(content.words.map(({ text }) => text));

/** The empty cells with a letter on every side, which would look like squares to write in. */
function holesIn(grid: Grid): Square[] {
  const hasLetter = ({ row, column }: Square): boolean => !!grid[row]?.[column];
  return squaresIn(grid.length, at(grid, 0).length).filter(
    (square) => !hasLetter(square) && neighboursOf(square).every(hasLetter),
  );
}

/** White squares on a pale ground, which takes less ink than black blocks. */
function drawSquares(job: Job, box: GridBox): Item[] {
  const { grid } = job.content;
  const pathOf = (squares: Square[]): string =>
    squares.map((square) => rectanglePath(boxOfSquare(box, square))).join('');
  const holes = holesIn(grid);
  const size = Math.min(2.9, Math.max(1.9, box.cell * 0.27));
  const starts = new Map(job.content.words.map(({ number, from }) => [number, from]));
  const align = isFromRight(job) ? 'right' : 'left';
  return [
    filled(rectanglePath(inset(box, -2), 3), GROUND),
    ...(holes.length > 0 ? [filled(pathOf(holes), HOLE)] : []),
    { ...stroked(pathOf(lettersIn(grid)), INK, 0.3), fill: WHITE },
    ...[...starts].map(([number, from]) => {
      const corner = { ...inset(boxOfSquare(box, from), 0.55), height: size * 0.9 };
      return label(String(number), { ...job.pen, bold: true }, size, corner, align);
    }),
  ];
}

function drawSolution(job: Job, box: GridBox): Item[] {
  const { grid, words } = job.content;
  const pen = { ...penFor(job, job.faceAt(at(words, 0).face), true), colour: hue.strong };
  const lower = { ...box, y: box.y + 0.07 * box.cell };
  return [...drawSquares(job, box), ...drawLetters(grid, lower, { part: 0.52, penAt: () => pen })];
}

/** Across and Down, each in its half of the page or one after the other, as takes least room. */
function listsOf(
  job: Job,
  size: Px,
  isMirrored: boolean,
  blockFor: (word: NumberedWord, width: Mm) => Block,
): PuzzleList {
  const { content, pen, wording } = job;
  const { body } = bodiesOf(job);
  const style = { pen, size, colour: hue.strong };
  const indent = numberWidth(at(content.words, content.words.length - 1).number, size);
  const headings = [say.across(), say.down()].map((name) =>
    headingRow(wording(name), style, isMirrored ? 'right' : 'left'),
  );
  const band = { tallest: body.height - 2 * at(headings, 0).height, isMirrored };
  const halvesIn = (count: number): Line[][] => {
    const width = columnWidth(body, { count, gutter: GUTTER }) - indent;
    const lineFor = (word: NumberedWord): Line => {
      const block = blockFor(word, width);
      return lineOf(block, { indent, padding: 0.32 * size * MM_PER_PX, isMirrored }, (box) => [
        drawNumber(word.number, style, { box, middle: block.middle, isMirrored }),
      ]);
    };
    return [false, true].map((isDown) =>
      content.words.filter((word) => runsDown(word) === isDown).map(lineFor),
    );
  };

  const inHalves = (count: number): Arrangement => {
    const halves = halvesIn(2 * count);
    const head = sideBySide(chunked(headings, 1), band).map((row) => ({
      ...row,
      keepWithNext: true,
    }));
    const columns = halves.flatMap((lines) => sharedOut(lines, count));
    return { rows: [...head, ...sideBySide(columns, band)], lines: halves.flat() };
  };
  const inTurn = (count: number): Arrangement => {
    const halves = halvesIn(count);
    // The space goes under Across, since over Down it would lower a heading that starts a column.
    const space = { height: 0.7 * size * MM_PER_PX, draw: () => [] };
    const rows = halves.flatMap((lines, half) => {
      const own = [stacked([at(headings, half), ...lines.slice(0, 1)]), ...lines.slice(1)];
      return half === 0 ? [...own.slice(0, -1), stacked([...own.slice(-1), space])] : own;
    });
    return { rows: sideBySide(sharedOut(rows, count), band), lines: halves.flat() };
  };
  return lowestOf([inHalves(1), inHalves(2), inTurn(3)]);
}

function cluesAt(job: Job, size: Px): PuzzleList {
  const { content, faceAt, options } = job;
  const clueOf = ({ clue, face }: NumberedWord): DealtFace => faceAt(clue ?? face);
  const isMirrored = mostRunLeftwards(content.words.map((word) => clueOf(word).text));
  const list = listsOf(job, size, isMirrored, (word, width) => {
    const note = { text: noteOf(job, word), colour: 'green' } as const;
    return blockOf(job, clueOf(word), { width, size, note });
  });
  return options.wordBank ? { ...list, rows: [...wordBank(job, size), ...list.rows] } : list;
}

function headOf({ content, options }: Job): Head {
  const instruction = options.wordBank ? say.instructionWithBank() : say.instruction();
  return { ...LOOKS.crossword, heading: say.heading(), instruction, outOf: content.words.length };
}

export function layOut(job: Job): Layout {
  const { grid } = job.content;
  return layOutWorksheet(job, {
    compose: (own) => {
      const { pages, fits } = puzzlePages(own, {
        grid,
        drawGrid: (box) => drawSquares(own, box),
        listAt: (size) => cluesAt(own, size),
      });
      return { handouts: [{ head: headOf(own), pages }], fits };
    },
    key: (own) => {
      const { pages } = puzzlePages(own, {
        grid,
        drawGrid: (box) => drawSolution(own, box),
        listAt: (size) =>
          listsOf(own, size, isFromRight(own), (word, width) =>
            blockOf(own, { ...shownWord(own, word), picture: null }, { width, size }),
          ),
      });
      return { head: headOf(own), pages };
    },
  });
}
