import type { Message } from '@deckwright/deck';
import {
  boxOf,
  centreOf,
  columnWidth,
  documentOfPages,
  fitText,
  flow,
  inset,
  linePath,
  PAPERS,
  place,
  printablePart,
  rectanglePath,
  withCredits,
  type Box,
  type Item,
  type Mm,
  type PrintDocument,
  type Px,
} from '@deckwright/layout';
import { at } from '../lists';
import type { PrintJob } from './job';
import { caption, fitIn, label, penFor, type Written } from './lettering';
import { say } from './messages';
import { filled, frameOf, GREY, HUES, splitDown, stroked, WHITE } from './shapes';

export interface KeyPage {
  heading: Message;
  /** One line on how to use the page. */
  advice: Message;
  draw(): Item[];
}

const PAGE_MARGIN = 14;
const HEADER_HEIGHT = 27;
const GUTTER = 7;

interface CellStyle {
  padding: Mm;
  fontSize: Px;
  leastHeight: Mm;
  pictureHeight: Mm;
  bold?: boolean;
}

export const ROOMY_CELL: CellStyle = {
  padding: 1.2,
  fontSize: 14,
  leastHeight: 8,
  pictureHeight: 15,
};
const COMPACT_CELL: CellStyle = { padding: 0.6, fontSize: 13, leastHeight: 6.5, pictureHeight: 11 };

const partsOf = (job: PrintJob): [header: Box, body: Box] =>
  splitDown(inset(boxOf(PAPERS[job.print.paper]), PAGE_MARGIN), HEADER_HEIGHT);

/** The part of a key's page that is below its heading. */
export function keyBody(job: PrintJob): Box {
  return partsOf(job)[1];
}

export function keyDocument(job: PrintJob, pages: KeyPage[]): PrintDocument {
  const { title, seed, pen, print, wording } = job;
  const [header] = partsOf(job);
  const line = (top: Mm): Box => ({ ...header, y: header.y + top, height: 6 });
  const grey = { ...pen, colour: GREY };
  const document = documentOfPages(wording(say.keyTitle({ title })), pages.length, (index) => {
    const { heading, advice, draw } = at(pages, index);
    const [left, right, y] = [header.x, header.x + header.width, header.y + 16.5];
    return frameOf(PAPERS[print.paper], [
      label(wording(heading), { ...pen, bold: true, colour: HUES.blue.strong }, 7, line(1), 'left'),
      label(
        wording(say.page({ page: index + 1, count: pages.length })),
        grey,
        3.2,
        line(2),
        'right',
      ),
      caption(title, { ...pen, bold: true }, 4, { ...line(9.5), width: header.width * 0.6 }),
      label(
        printablePart(wording(say.code({ seed })), pen.measurer),
        grey,
        3.2,
        { ...line(9.7), x: right - 65, width: 65 },
        'right',
      ),
      stroked(linePath({ x: left, y }, { x: right, y }), HUES.blue.strong, 0.5),
      label(wording(advice), grey, 3.2, line(17.5), 'left'),
      ...draw(),
    ]);
  });
  const foot = { ...header, y: PAPERS[print.paper].height - PAGE_MARGIN + 0.8, height: 3.2 };
  return withCredits(document, job.credits, foot);
}

/** The height that a face needs in a key, at a width. */
export function cellHeight(job: PrintJob, face: Written, width: Mm, style: CellStyle): Mm {
  const { padding, fontSize, leastHeight, pictureHeight, bold } = style;
  const room = { width: width - 2 * padding, height: keyBody(job).height * 0.45 };
  const text = fitText(face, room, penFor(job, face, bold), fontSize).height;
  // Text may take 85% of its cell, or about half of it beside a picture.
  const height = face.picture ? Math.max(text * 2, text + pictureHeight) : text;
  return Math.max(leastHeight, height / 0.85, height + 2 * padding);
}

export function drawCell(
  job: PrintJob,
  face: Written,
  cell: Box,
  { padding, fontSize, bold }: CellStyle,
): Item {
  return place(fitIn(job, face, { ...cell, padding, fontSize, bold }).draw(), cell);
}

interface KeyTable {
  heading: Message;
  advice: Message;
  lines: Written[][];
  /** Unless given, two when every face is short, and otherwise one. */
  columns?: number;
  ticks?: boolean;
  /** Smaller type, lines and pictures, for a list that should keep to one page. */
  isCompact?: boolean;
}

export function allShort(faces: readonly Written[]): boolean {
  return faces.every((face) => face.text.length + face.hint.length <= 40);
}

/** Numbered lines that flow down columns and pages, each as tall as its text needs. */
export function tablePages(job: PrintJob, table: KeyTable): KeyPage[] {
  const body = keyBody(job);
  const columns = {
    count: table.columns ?? (allShort(table.lines.flat()) ? 2 : 1),
    gutter: GUTTER,
  };
  const width = columnWidth(body, columns);
  const style = table.isCompact ? COMPACT_CELL : ROOMY_CELL;
  const numberWidth = 3 + 1.8 * String(table.lines.length).length;
  const indent = numberWidth + (table.ticks ? 6 : 0);

  const drawLine = (faces: Written[], number: number, box: Box): Item[] => {
    const room = { width: (width - indent) / faces.length, height: box.height };
    const tick = { x: box.x + numberWidth + 1.5, y: centreOf(box).y - 2, width: 4, height: 4 };
    const numberBox = { ...box, width: numberWidth - 1 };
    return [
      filled(rectanglePath(box, 1), number % 2 === 1 ? HUES.blue.pale : WHITE),
      label(String(number), { ...job.pen, colour: GREY }, 2.9, numberBox, 'right'),
      ...(table.ticks ? [{ ...stroked(rectanglePath(tick, 0.7), GREY, 0.3), fill: WHITE }] : []),
      ...faces.map((face, n) =>
        drawCell(job, face, { ...room, x: box.x + indent + n * room.width, y: box.y }, style),
      ),
    ];
  };

  const rows = table.lines.map((faces, index) => ({
    height: Math.max(
      ...faces.map((face) => cellHeight(job, face, (width - indent) / faces.length, style)),
    ),
    draw: (box: Box) => drawLine(faces, index + 1, box),
  }));
  const { heading, advice } = table;
  return flow({ rows, body, columns }).map((draw) => ({ heading, advice, draw }));
}
