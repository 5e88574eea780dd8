import type { Message, Wording } from '@deckwright/deck';
import { place, placeCentred, type Frame, type Item } from '../frame';
import { UNPRINTABLE, type Box, type Mm, type Size } from '../lengths';
import { say } from '../messages';
import type { Duplex } from '../options';
import { drawLine } from '../text/draw-line';
import type { Measurer } from '../text/measurer';
import { printablePart } from '../text/printable-part';
import type { Numbering } from './card-document';
import type { SheetSide } from './paginate';
import { drawRuler } from './ruler';

const FONT_SIZE = 8;
const ROW_HEIGHT: Mm = 3;
const SPACING: Mm = 3.5;
const MIN_TITLE_WIDTH: Mm = 15;

export interface LabelFacts extends Numbering {
  title: string;
  seed: string;
  measurer: Measurer;
  wording: Wording;
}

/** Gives the label of each page, in the margin that `cards` leave free, as far as it has room. */
export function marginLabeller(
  facts: LabelFacts,
  paper: Size,
  cards: Box,
): (sheetSide: SheetSide) => Item[] {
  const margin = chooseMargin(paper, cards);
  if (margin.depth < ROW_HEIGHT) return () => [];
  const pen = { measurer: facts.measurer, typeface: 'SANS', colour: '#555555' } as const;
  const draw = (text: string, maxWidth?: Mm) =>
    drawLine(printablePart(text, facts.measurer), pen, FONT_SIZE, maxWidth);
  const write = (message: Message, maxWidth?: Mm) => draw(facts.wording(message), maxWidth);

  const length = margin.length - 5 * UNPRINTABLE;
  const advice = [...instructions(facts), say.fullSize()].map((line) => write(line));
  const ruler = drawRuler(pen, FONT_SIZE, facts.wording);
  const code = write(say.code({ seed: facts.seed }), length / 3);
  const twoRows = margin.depth >= 2 * ROW_HEIGHT + UNPRINTABLE + 1;
  const widestNumber = write(sheetNumber(facts, { sheet: facts.sheetsInGame - 1, side: 'front' }));

  // Beside the title, the least needed parts give way first.
  const parts = twoRows ? [code] : [...advice, code, ruler];
  const titleRoom = () => length - widthOf([widestNumber, ...parts]);
  while (parts.length > 0 && titleRoom() < MIN_TITLE_WIDTH) parts.pop();
  const title = draw(facts.title, titleRoom());

  const depth = (twoRows ? 2 : 1) * ROW_HEIGHT;
  const clearance = Math.min(2, Math.max(0, margin.depth - depth - UNPRINTABLE));
  return ({ sheet, side }) => {
    const number = sheetNumber(facts, { sheet: facts.sheetsBefore + sheet, side });
    const items = row([title, write(number), ...parts], length, 0);
    if (twoRows) items.push(...row([...advice, ruler], length, ROW_HEIGHT));
    return [margin.put({ width: length, height: depth, items }, clearance + depth / 2)];
  };
}

function instructions({ duplex, sheetCount, firstSheet }: LabelFacts): Message[] {
  const sheet = firstSheet + 1;
  const pages = { lastFront: sheetCount, firstBack: sheetCount + 1, lastBack: 2 * sheetCount };
  const byMode: Record<Duplex, Message> = {
    LONG_EDGE: say.flipLongEdge(),
    SHORT_EDGE: say.flipShortEdge(),
    MANUAL: sheetCount === 1 ? say.feedOneBack({ sheet }) : say.feedBack({ sheet, ...pages }),
    FOLD: say.fold(),
  };
  return duplex ? [byMode[duplex]] : [];
}

function sheetNumber({ duplex, sheetsInGame }: LabelFacts, { sheet, side }: SheetSide): Message {
  const number = { sheet: sheet + 1, count: sheetsInGame };
  return duplex === null || duplex === 'FOLD'
    ? say.sheet(number)
    : say.sheetSide({ ...number, side });
}

function widthOf(parts: Frame[]): Mm {
  return parts.reduce((sum, part) => sum + part.width + SPACING, 0);
}

function row(parts: Frame[], length: Mm, top: Mm): Item[] {
  let left = (length - widthOf(parts) + SPACING) / 2;
  return parts.map((part) => {
    const item = place(part, { x: left, y: top + (ROW_HEIGHT - part.height) / 2 });
    left += part.width + SPACING;
    return item;
  });
}

/** The foot of the page, unless it is too shallow to print in and another margin is deeper. */
function chooseMargin(paper: Size, cards: Box) {
  const bottom = cards.y + cards.height;
  const foot = {
    depth: paper.height - bottom,
    length: paper.width,
    put: (label: Frame, away: Mm) => placeCentred(label, { x: paper.width / 2, y: bottom + away }),
  };
  const side = {
    depth: cards.x,
    length: paper.height,
    put: (label: Frame, away: Mm) =>
      placeCentred(label, { x: cards.x - away, y: paper.height / 2 }, 90),
  };
  return foot.depth >= Math.min(side.depth, 2 * ROW_HEIGHT + UNPRINTABLE + 1) ? foot : side;
}
