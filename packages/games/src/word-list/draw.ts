import {
  centreOf,
  circlePath,
  flow,
  linePath,
  MM_PER_PX,
  printablePart,
  rectanglePath,
  type Box,
  type FlowRow,
  type Item,
  type Mm,
  type Px,
} from '@deckwright/layout';
import type { FaceId } from '../dealing/face-list';
import type { Layout, PrintJob } from '../drawing/job';
import { label } from '../drawing/lettering';
import { filled, GREY, HAIRLINE, stroked, WHITE } from '../drawing/shapes';
import { range } from '../lists';
import { baseLanguage } from '../worksheet/articles';
import { runsLeftwards } from '../worksheet/direction';
import { LOOKS } from '../worksheet/emblems';
import { blockOf, type Block } from '../worksheet/face-block';
import { layOutWorksheet, type Composed } from '../worksheet/lay-out-worksheet';
import { bodiesOf } from '../worksheet/page';
import { across, drawNumber, heightOf, midway, numberWidth, spreadOut } from '../worksheet/rows';
import { onOnePageIfItCan } from '../worksheet/text-sizes';
import type { Content } from './content';
import { say } from './messages';
import type { Options } from './options';

type Job = PrintJob<Options, Content>;

const { hue } = LOOKS.wordList;
const SIZES: Px[] = [20, 18, 16, 15, 14, 13, 12];
/** Clear on each side of the fold. */
const FOLD: Mm = 5;
const TICKS = { count: 3, pitch: 4.4, radius: 1.45 };
const HEADER_HEIGHT: Mm = 5.5;
/** The least that a child can write in. */
const WRITING_HEIGHT: Mm = 8;

/** Where the number, the two faces and the circles go, either side of the middle of the paper. */
function columnsOf(box: Box, indent: Mm): Record<'number' | 'left' | 'right' | 'ticks', Box> {
  const [half, ticks] = [box.width / 2, TICKS.count * TICKS.pitch + 1];
  return {
    number: across(box, 1, indent),
    left: across(box, indent + 2, half - FOLD - indent - 2),
    right: across(box, half + FOLD, half - FOLD - ticks - 2),
    ticks: across(box, box.width - ticks),
  };
}

function foldLine(box: Box): Item {
  const { x } = centreOf(box);
  const path = linePath({ x, y: box.y + 0.6 }, { x, y: box.y + box.height });
  const pitch = box.height / Math.round(box.height / 1.3);
  return {
    kind: 'shape',
    path,
    stroke: { colour: GREY, width: 0.4, dash: [0.01, pitch], round: true },
  };
}

/** A language's name for itself, which needs no translating: Français, 日本語. */
function nameOf(tag: string): string {
  const language = baseLanguage(tag);
  const name = new Intl.DisplayNames([language, 'en'], { type: 'language' }).of(language) ?? '';
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Names the two languages over their columns, where each column has one and they differ. */
function headerOf({ content, faceAt, pen }: Job, indent: Mm): FlowRow | undefined {
  const [left, right] = ([0, 1] as const).map((column) => {
    const faces = content.lines.flatMap((line) => line[column] ?? []).map(faceAt);
    const [only, ...others] = new Set(faces.map(({ language }) => language));
    if (!only || others.length > 0) return undefined;
    return { language: only, name: printablePart(nameOf(only), pen.measurer) };
  });
  if (!left?.name || !right?.name || left.name === right.name) return undefined;
  const title = ({ language, name }: typeof left, box: Box): Item =>
    label(
      name,
      { ...pen, language, bold: true, colour: WHITE },
      3.3,
      box,
      runsLeftwards(name) ? 'right' : 'left',
    );
  return {
    height: HEADER_HEIGHT,
    draw: (box) => {
      const columns = columnsOf(box, indent);
      return [
        filled(rectanglePath(box, 1), hue.strong),
        title(left, columns.left),
        title(right, columns.right),
      ];
    },
  };
}

function composeAt(job: Job, size: Px): Composed {
  const { content, faceAt, pen } = job;
  const bodies = bodiesOf(job);
  const numberSize = Math.round(size * 0.8);
  const indent = numberWidth(content.lines.length, numberSize);
  const widths = columnsOf(bodies.body, indent);
  const blockFor = (id: FaceId | null, { width }: Box, bold: boolean): Block | null =>
    id === null ? null : blockOf(job, faceAt(id), { width, size, bold });
  const isOneSided = content.lines.every((line) => line.includes(null));
  // Formatting would be lost in a column that is all bold.
  const isBold = content.lines.every(([left]) => left === null || !faceAt(left).html);
  const lines = content.lines.map(([left, right]) => ({
    left: blockFor(left, widths.left, isBold && !isOneSided),
    right: blockFor(right, widths.right, false),
  }));

  const rows = lines.map(({ left, right }, index): FlowRow => {
    const tallest = Math.max(left?.height ?? 0, right?.height ?? 0);
    const isTall = tallest > 2.2 * size * MM_PER_PX;
    const draw = (box: Box): Item[] => {
      const columns = columnsOf(box, indent);
      const [y, end] = [box.y + box.height, box.x + box.width];
      const face = (block: Block | null, column: Box): Item[] =>
        block?.draw(midway(column, block.height), block.rightToLeft) ?? [];
      const ticks = range(TICKS.count).map((n) =>
        circlePath(
          { x: columns.ticks.x + (n + 0.5) * TICKS.pitch, y: centreOf(box).y },
          TICKS.radius,
        ),
      );
      return [
        ...(index % 2 === 1 ? [filled(rectanglePath({ ...box, y: box.y + 0.1 }), hue.pale)] : []),
        stroked(linePath({ x: box.x, y }, { x: end, y }), HAIRLINE, 0.15),
        foldLine(box),
        drawNumber(
          index + 1,
          { pen, size: numberSize, colour: hue.strong },
          { box: columns.number, middle: box.height / 2 },
        ),
        ...face(left, columns.left),
        ...face(right, columns.right),
        { ...stroked(ticks.join(''), GREY, 0.2), fill: WHITE },
      ];
    };
    const padding = isTall ? 2.4 : 0.3 * (size - 10.5);
    return { height: Math.max(tallest + padding, isOneSided ? WRITING_HEIGHT : 4.6), draw };
  });

  const header = headerOf(job, indent);
  const spare = bodies.firstBody.height - (header?.height ?? 0) - heightOf(rows);
  // A list that needs more pages anyway can breathe.
  const spread = spreadOut(rows, spare < 0 ? Infinity : spare, spare < 0 ? 1.2 : 6);
  const instruction = isOneSided ? say.instructionToCopy() : say.instruction();
  return {
    handouts: [
      {
        head: { ...LOOKS.wordList, heading: say.heading(), instruction },
        pages: flow({ rows: spread, header, ...bodies }),
      },
    ],
    fits: lines.flatMap(({ left, right }) => [left?.fit ?? [], right?.fit ?? []].flat()),
  };
}

export function layOut(job: Job): Layout {
  const lineCount = job.content.lines.length;
  return layOutWorksheet(job, {
    compose: (own) =>
      onOnePageIfItCan(own, { lineCount, sizes: SIZES }, (size) => composeAt(own, size)),
  });
}
