import { flow, type FlowPage, type FlowRow, type Item, type Mm, type Px } from '@deckwright/layout';
import type { Fit, PrintJob } from '../drawing/job';
import { at } from '../lists';
import { bodiesOf } from '../worksheet/page';
import { heightOf } from '../worksheet/rows';
import { scaled, scaleOf, USUAL_SIZE } from '../worksheet/text-sizes';
import type { Grid } from './content';
import type { GridBox } from './draw-grid';

/** What goes under a grid, in rows of the page's width. */
export interface PuzzleList {
  rows: FlowRow[];
  fits: Fit[];
  /** Whether all its text has the size asked for. */
  isEven: boolean;
}

export interface PuzzlePages {
  pages: FlowPage[];
  fits: Fit[];
}

interface Puzzle {
  grid: Grid;
  drawGrid(box: GridBox): Item[];
  listAt(size: Px): PuzzleList;
}

/** Sizes of text, each with the smallest square that is worth having it for. */
const BALANCES: [text: Px, square: Mm][] = [
  [20, 15],
  [17, 11],
  [15, 9.5],
  [14, 8.5],
  [13, 7.5],
  [12, 5.2],
];
const LARGEST_SQUARE: Mm = 16;
/** Round the grid, for its frame. */
const RIM: Mm = 2;
const GAP: Mm = 4;

/** The grid over its list. They share one page where they can, and otherwise the grid has its room first. */
export function puzzlePages(job: PrintJob, { grid, drawGrid, listAt }: Puzzle): PuzzlePages {
  const bodies = bodiesOf(job);
  const room = bodies.firstBody;
  const [rows, columns] = [grid.length, at(grid, 0).length];
  const scale = Math.max(1, scaleOf(job));
  const largest = Math.min(LARGEST_SQUARE * scale, (room.width - 2 * RIM) / columns);
  const cellOver = (list: Mm): Mm =>
    Math.min(largest, (room.height - list - GAP - 2 * RIM - 0.01) / rows);

  const pagesWith = ({ rows: list, fits }: PuzzleList, cell: Mm): PuzzlePages => {
    const [width, height] = [cell * columns, cell * rows];
    const spare = room.height - heightOf(list) - height - GAP - 2 * RIM;
    const air = Math.max(0, Math.min(8, spare / 3));
    const gridRow: FlowRow = {
      height: height + GAP + 2 * (RIM + air),
      draw: (box) =>
        drawGrid({ x: box.x + (box.width - width) / 2, y: box.y + RIM + air, width, height, cell }),
    };
    return { pages: flow({ rows: [gridRow, ...list], ...bodies }), fits };
  };
  for (const [size, square] of BALANCES) {
    const list = listAt(scaled(job, size));
    const cell = cellOver(heightOf(list.rows));
    if (cell >= Math.min(largest, square * scale) && (size <= USUAL_SIZE || list.isEven))
      return pagesWith(list, cell);
  }
  return pagesWith(listAt(scaled(job, USUAL_SIZE)), cellOver(0));
}
