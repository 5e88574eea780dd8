import {
  centreOf,
  DEFAULT_FONT_SIZE,
  linePath,
  MM_PER_PX,
  place,
  placeCentred,
  rectanglePath,
  SMALL_FONT_SIZE,
  type Box,
  type Item,
} from '@deckwright/layout';
import type { FaceId } from '../dealing/face-list';
import { hasPatternedBacks } from '../dealing/option-types';
import { imposeCards, type CardDesign } from '../drawing/impose-cards';
import type { CardJob, Layout, PrintJob } from '../drawing/job';
import { caption, fitIn, label, type DrawableFit } from '../drawing/lettering';
import { backInSet } from '../drawing/patterned-back';
import {
  border,
  cellsOf,
  clipped,
  filled,
  frameOf,
  GREY,
  HUES,
  starPath,
  stroked,
} from '../drawing/shapes';
import { at, range } from '../lists';
import type { Content, NumberGrid } from './content';
import { drawKey } from './draw-key';
import { BALL_HUES, drawHeading } from './heading';
import { say } from './messages';
import type { Options } from './options';
import { cardShape, planCard, type Plan } from './plan';

function gridLines({ grid, columns, rows }: Plan): string {
  const [left, top] = [grid.x + 0.2, grid.y + 0.2];
  const [right, bottom] = [grid.x + grid.width - 0.2, grid.y + grid.height - 0.2];
  const xs = range(columns - 1, 1).map((n) => grid.x + (grid.width * n) / columns);
  const ys = range(rows - 1, 1).map((n) => grid.y + (grid.height * n) / rows);
  return [
    ...xs.map((x) => linePath({ x, y: top }, { x, y: bottom })),
    ...ys.map((y) => linePath({ x: left, y }, { x: right, y })),
  ].join('');
}

function design(job: CardJob<Options, Content>): CardDesign {
  const { content, faceAt, card, options, pen, wording, markSize } = job;
  const plan = planCard(card, options, markSize);
  const { grid, footer } = plan;
  const cells = cellsOf(grid, plan.columns, plan.rows);
  const { width, height } = at(cells, 0);
  const side = Math.min(width, height);
  const radius = Math.min(3, side / 5);

  // Starting small keeps neighbours alike in size, so the print's font size scales that start.
  const { fontSize } = job.print;
  const scale = fontSize / DEFAULT_FONT_SIZE;
  const suited = Math.max(15, Math.round(Math.min(width / 6, height / 3.4) / MM_PER_PX));
  const start = Math.max(
    Math.round(Math.min(suited, DEFAULT_FONT_SIZE) * scale),
    Math.min(fontSize, SMALL_FONT_SIZE),
  );
  const digits = Math.min(Math.min(width * 0.52, height * 0.7) * scale, width * 0.72, height * 0.9);
  const room = { width, height, padding: side / 14 };
  // A word is on many cards, and is fitted once.
  const fits: DrawableFit[] = [];
  const fitWord = (id: FaceId): DrawableFit =>
    (fits[id] ??= fitIn(job, faceAt(id), { ...room, fontSize: start }));
  const drawCell = (held: number | null, cell: Box): Item[] => {
    if (held !== null) {
      return content.kind === 'WORDS'
        ? [place(fitWord(held).draw(), cell)]
        : [label(String(held), { ...pen, bold: true }, digits, cell)];
    }
    const isFree = options.kind === 'BALL_75';
    return isFree ? [filled(starPath(centreOf(cell), side * 0.38), HUES.orange.strong)] : [];
  };

  const heading = plan.heading ? drawHeading(plan.heading, options, pen) : [];
  const lines = gridLines(plan);
  const lettering = Math.min(3.2, footer.height * 0.6);
  const written = { ...footer, y: footer.y + footer.height * 0.1, height: footer.height * 0.9 };
  const numberBox = { ...written, width: footer.width - markSize * 1.3 };
  const titleBox = { ...written, width: numberBox.width * 0.6 };
  const title = caption(job.title, { ...pen, colour: GREY }, lettering, titleBox);
  const markCentre = {
    x: footer.x + footer.width - markSize / 2,
    y: footer.y + footer.height - markSize / 2,
  };

  const drawFront = (index: number): Item[] => {
    const held = at<NumberGrid>(content.cards, index);
    // The six tickets of a strip share a colour, as they do in a bingo hall.
    const strip = Math.floor(index / 6) % BALL_HUES.length;
    const { strong, pale } = options.kind === 'BALL_90' ? at(BALL_HUES, strip) : HUES.navy;
    const blanks = cells.filter((_, cell) => held[cell] === null);
    const shading = blanks.map((cell) =>
      filled(rectanglePath(cell), options.kind === 'BALL_75' ? HUES.orange.pale : pale),
    );
    return [
      ...heading,
      clipped(card, rectanglePath(grid, radius), shading),
      stroked(lines, strong, 0.25),
      border(grid, radius, strong, 0.6),
      ...cells.flatMap((cell, n) => drawCell(held[n] ?? null, cell)),
      title,
      label(
        wording(say.cardNumber({ number: index + 1 })),
        { ...pen, bold: true, colour: strong },
        lettering,
        numberBox,
        'right',
      ),
    ];
  };
  return {
    cardCount: content.cards.length,
    twoSided: hasPatternedBacks(options),
    draw: (index, set) => ({
      front: frameOf(card, [...drawFront(index), placeCentred(set.mark, markCentre)]),
      back: backInSet(card, options.backs, set),
    }),
    fits: () => (content.kind === 'WORDS' ? [...new Set(content.cards.flat())].map(fitWord) : []),
  };
}

export function layOut(job: PrintJob<Options, Content>): Promise<Layout> {
  return imposeCards(job, { shape: (print) => cardShape(print, job), design, key: drawKey });
}
