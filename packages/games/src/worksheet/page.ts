import type { Message } from '@deckwright/deck';
import {
  drawLine,
  fitText,
  linePath,
  MM_PER_PX,
  PAPERS,
  place,
  printablePart,
  rectanglePath,
  type Box,
  type Frame,
  type Item,
  type Mm,
} from '@deckwright/layout';
import type { PrintJob } from '../drawing/job';
import { caption, label } from '../drawing/lettering';
import { drawLinkCode } from '../drawing/link-code';
import { say as sayOfDrawing } from '../drawing/messages';
import { border, filled, frameOf, GREY, stroked } from '../drawing/shapes';
import { EMBLEM_SIDE, type Look } from './emblems';
import { say } from './messages';

/** What the head of a worksheet says. */
export interface Head extends Look {
  heading: Message;
  instruction: Message;
  /** The letter of a test's version. */
  version?: string;
  /** The most that a pupil can score. */
  outOf?: number;
  /** A key has no lines to fill in. */
  isKey?: boolean;
}

const MARGIN = 12;
const INSTRUCTION = { y: MARGIN + EMBLEM_SIDE + 2.5, height: 7 };
const FIRST_TOP = INSTRUCTION.y + INSTRUCTION.height + 2.5;
const LATER_TOP = MARGIN + 12;
const FOOT = 17;
const SMALL: Mm = 3.2;
/** At each end of the foot, for the code and the page's number. */
const FOOT_END = 30;

/** The room under the full head of the first page, and under the short one of the others. */
export function bodiesOf({ print }: PrintJob): { firstBody: Box; body: Box } {
  const { width, height } = PAPERS[print.paper];
  const from = (y: Mm): Box => ({
    x: MARGIN,
    y,
    width: width - 2 * MARGIN,
    height: height - FOOT - y,
  });
  return { firstBody: from(FIRST_TOP), body: from(LATER_TOP) };
}

export function roomForCredits(job: PrintJob): Box {
  const { x, y, width, height } = bodiesOf(job).body;
  return { x: x + FOOT_END, y: y + height + 1, width: width - 2 * FOOT_END, height: 6 };
}

/** A word, and a line to write on from there to the box's right end. */
function lineToFill(job: PrintJob, name: Message, { x, y, width, height }: Box): Item[] {
  const word = drawLine(job.wording(name), { ...job.pen, colour: GREY }, SMALL / MM_PER_PX);
  const bottom = y + height;
  const path = linePath({ x: x + word.width + 1.5, y: bottom }, { x: x + width, y: bottom });
  return [place(word, { x, y: bottom - word.height + 0.6 }), stroked(path, GREY, 0.25)];
}

/** The score and the version, from the emblem leftwards. Gives what room is left for the title. */
function boxesOf(job: PrintJob, head: Head, room: Box): { items: Item[]; width: Mm } {
  const { pen, wording } = job;
  const strong = { ...pen, bold: true, colour: head.hue.strong };
  const items: Item[] = [];
  let { width } = room;
  const addBox = (name: Message, wide: Mm): Box => {
    width -= wide + 2.5;
    const box = { ...room, x: room.x + width, width: wide };
    const inner = { x: box.x + 1.5, y: box.y + 1.3, width: wide - 3, height: 4 };
    items.push(border(box, 3, head.hue.strong, 0.4), label(wording(name), strong, 2.9, inner));
    return { ...inner, y: box.y + 7, height: 13 };
  };
  width += 2.5;
  if (head.outOf !== undefined && !head.isKey) {
    const box = addBox(say.score(), 25);
    const outOf = wording(say.outOf({ count: head.outOf }));
    items.push(label(outOf, pen, 4.2, { ...box, y: box.y + 2, width: box.width - 0.5 }, 'right'));
  }
  if (head.version) {
    const box = addBox(say.version(), 16);
    items.push(label(head.version, strong, 11, box));
  }
  return { items, width: width - 5 };
}

function firstHead(job: PrintJob, head: Head, across: Box): Item[] {
  const { pen, wording } = job;
  const room = {
    ...across,
    y: MARGIN,
    width: across.width - EMBLEM_SIDE - 2.5,
    height: EMBLEM_SIDE,
  };
  const { items, width } = boxesOf(job, head, room);
  const strong = { ...pen, bold: true, colour: head.hue.strong };
  const text = printablePart(job.title, pen.measurer);
  const title = fitText({ text }, { width, height: 9.6 }, { ...pen, bold: true }, 25, 'start');
  const toFill = { ...room, width: width * 0.63, height: EMBLEM_SIDE - 0.2 };
  const corner = { ...room, x: across.x + across.width - EMBLEM_SIDE, width: EMBLEM_SIDE };
  const band = { ...across, ...INSTRUCTION };
  return [
    label(wording(head.heading), strong, 3.7, { ...room, width, height: 4 }, 'left'),
    place(title.draw(), { x: room.x, y: room.y + 8.8 - title.height / 2 }),
    ...(head.isKey
      ? [label(wording(say.answers()), strong, 5, { ...room, y: room.y + 16, height: 6 }, 'left')]
      : [
          ...lineToFill(job, say.name(), toFill),
          ...lineToFill(job, say.date(), {
            ...toFill,
            x: room.x + width * 0.66,
            width: width * 0.34,
          }),
        ]),
    ...items,
    job.linkAddress && !head.isKey
      ? drawLinkCode(job.linkAddress, corner)
      : place(head.emblem, corner),
    filled(rectanglePath(band, 1.5), head.hue.pale),
    filled(`M${band.x + 2.5} ${band.y + 2.1}l2.3 1.4l-2.3 1.4Z`, head.hue.strong),
    label(
      printablePart(wording(head.instruction), pen.measurer),
      pen,
      3.5,
      { ...band, x: band.x + 6.8, width: band.width - 9 },
      'left',
    ),
  ];
}

/** Pages get parted, so each says whose it is. */
function laterHead(job: PrintJob, head: Head, across: Box): Item[] {
  const { pen, wording } = job;
  const strong = { ...pen, bold: true, colour: head.hue.strong };
  const line = { ...across, y: MARGIN, height: 6 };
  const half = { ...line, x: line.x + line.width * 0.55, width: line.width * 0.45 };
  const indent = head.version ? 9 : 0;
  const [y, right] = [line.y + 8.5, line.x + line.width];
  return [
    ...(head.version ? [label(head.version, strong, 5.5, { ...line, width: 7.5 }, 'left')] : []),
    caption(job.title, { ...pen, bold: true }, 4, {
      ...line,
      x: line.x + indent,
      width: line.width * 0.52 - indent,
    }),
    ...(head.isKey
      ? [label(wording(say.answers()), strong, 4, half, 'right')]
      : lineToFill(job, say.name(), half)),
    stroked(linePath({ x: line.x, y }, { x: right, y }), head.hue.strong, 0.5),
  ];
}

/** One page of a worksheet or its key, with its head and foot. Pages are counted from 1. */
export function drawPage(
  job: PrintJob,
  head: Head,
  { page, count }: { page: number; count: number },
  items: Item[],
): Frame {
  const { pen, wording, seed, print } = job;
  const { body } = bodiesOf(job);
  const foot = { ...body, y: body.y + body.height + 2.5, height: 4 };
  const grey = { ...pen, colour: GREY };
  const code = printablePart(wording(sayOfDrawing.code({ seed })), pen.measurer);
  return frameOf(PAPERS[print.paper], [
    ...(page === 1 ? firstHead : laterHead)(job, head, body),
    ...items,
    label(
      code,
      grey,
      2.7,
      { ...foot, width: job.credits ? FOOT_END - 2 : foot.width * 0.75 },
      'left',
    ),
    ...(count > 1
      ? [label(wording(sayOfDrawing.page({ page, count })), grey, 2.7, foot, 'right')]
      : []),
  ]);
}
