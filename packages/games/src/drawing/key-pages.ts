import {
  boxOf,
  centreOf,
  documentOfPages,
  fitText,
  inset,
  linePath,
  PAPERS,
  place,
  printablePart,
  rectanglePath,
  type Box,
  type Item,
  type Mm,
  type PrintDocument,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import { at, chunked } from '../lists';
import type { Studio } from './design';
import { caption, fitIn, label, penFor } from './lettering';
import { filled, frameOf, GREY, HUES, splitDown, stroked, WHITE } from './shapes';

export interface KeyPage {
  heading: string;
  /** One line on how to use the page. */
  advice: string;
  draw(): Item[];
}

const PAGE_MARGIN = 14;
const HEADER_HEIGHT = 27;
const GUTTER = 7;
const PADDING = 1.2;
const FONT_SIZE = 14;
const PICTURE_HEIGHT = 15;

const partsOf = (studio: Studio): [header: Box, body: Box] =>
  splitDown(inset(boxOf(PAPERS[studio.print.paper]), PAGE_MARGIN), HEADER_HEIGHT);

/** The part of a key's page that is below its heading. */
export function keyBody(studio: Studio): Box {
  return partsOf(studio)[1];
}

export function keyDocument(studio: Studio, pages: KeyPage[]): PrintDocument {
  const { deal, pen, print } = studio;
  const [header] = partsOf(studio);
  const line = (top: Mm): Box => ({ ...header, y: header.y + top, height: 6 });
  const grey = { ...pen, colour: GREY };
  return documentOfPages(`${deal.title}: key`, pages.length, (index) => {
    const { heading, advice, draw } = at(pages, index);
    const [left, right, y] = [header.x, header.x + header.width, header.y + 16.5];
    return frameOf(PAPERS[print.paper], [
      label(heading, { ...pen, bold: true, colour: HUES.blue.strong }, 7, line(1), 'left'),
      label(`Page ${index + 1} of ${pages.length}`, grey, 3.2, line(2), 'right'),
      caption(deal.title, { ...pen, bold: true }, 4, { ...line(9.5), width: header.width * 0.6 }),
      label(
        printablePart(`Code ${deal.seed}`, pen.measurer),
        grey,
        3.2,
        { ...line(9.7), x: right - 65, width: 65 },
        'right',
      ),
      stroked(linePath({ x: left, y }, { x: right, y }), HUES.blue.strong, 0.5),
      label(advice, grey, 3.2, line(17.5), 'left'),
      ...draw(),
    ]);
  });
}

interface KeyTable {
  heading: string;
  advice: string;
  lines: DealtFace[][];
  /** Unless given, two when every face is short, and otherwise one. */
  columns?: number;
  ticks?: boolean;
}

export function allShort(faces: readonly DealtFace[]): boolean {
  return faces.every((face) => face.text.length + face.hint.length <= 40);
}

/** Numbered lines that flow down columns and pages, each as tall as its text needs. */
export function tablePages(studio: Studio, table: KeyTable): KeyPage[] {
  const body = keyBody(studio);
  const columnCount = table.columns ?? (allShort(table.lines.flat()) ? 2 : 1);
  const width = (body.width - GUTTER * (columnCount - 1)) / columnCount;
  const numberWidth = 3 + 1.8 * String(table.lines.length).length;
  const indent = numberWidth + (table.ticks ? 6 : 0);

  const heightOf = (face: DealtFace, room: Mm): Mm => {
    const size = { width: room - 2 * PADDING, height: body.height * 0.45 };
    const text = fitText(face, size, penFor(studio, face), FONT_SIZE).height;
    // Text may take 85% of its cell, or about half of it beside a picture.
    const height = face.picture ? Math.max(text * 2, text + PICTURE_HEIGHT) : text / 0.85;
    return Math.max(8, height + 2 * PADDING);
  };
  const drawLine = (faces: DealtFace[], number: number, box: Box): Item[] => {
    const room = { width: (width - indent) / faces.length, height: box.height };
    const tick = { x: box.x + numberWidth + 1.5, y: centreOf(box).y - 2, width: 4, height: 4 };
    const numberBox = { ...box, width: numberWidth - 1 };
    return [
      filled(rectanglePath(box, 1), number % 2 === 1 ? HUES.blue.pale : WHITE),
      label(String(number), { ...studio.pen, colour: GREY }, 2.9, numberBox, 'right'),
      ...(table.ticks ? [{ ...stroked(rectanglePath(tick, 0.7), GREY, 0.3), fill: WHITE }] : []),
      ...faces.map((face, n) => {
        const fit = fitIn(studio, face, { ...room, padding: PADDING, fontSize: FONT_SIZE });
        return place(fit.draw(), { x: box.x + indent + n * room.width, y: box.y });
      }),
    ];
  };

  const heights = table.lines.map((faces) =>
    Math.max(...faces.map((face) => heightOf(face, (width - indent) / faces.length))),
  );
  // A list that fits on one page is shared evenly among its columns.
  const evenShare = heights.reduce((sum, height) => sum + height) / columnCount;
  const columns: (() => Item[])[][] = [];
  let used = Infinity;
  for (const [index, faces] of table.lines.entries()) {
    const height = at(heights, index);
    if (used + height > body.height || used >= evenShare) {
      columns.push([]);
      used = 0;
    }
    const x = body.x + ((columns.length - 1) % columnCount) * (width + GUTTER);
    const box = { x, y: body.y + used, width, height };
    at(columns, columns.length - 1).push(() => drawLine(faces, index + 1, box));
    used += height;
  }
  return chunked(columns, columnCount).map((page) => ({
    heading: table.heading,
    advice: table.advice,
    draw: () => page.flat().flatMap((draw) => draw()),
  }));
}
