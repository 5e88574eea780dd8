import { DRAWINGS_CREDIT, pictureCreditsOf, type Face, type Wording } from '@deckwright/deck';
import { EMOJI } from './cards/emoji-caption';
import { documentOfPages, type PrintDocument } from './document';
import { place, placeCentred, type Frame, type Item } from './frame';
import {
  boxOf,
  centreOf,
  inset,
  UNPRINTABLE,
  type Box,
  type Mm,
  type Px,
  type Size,
} from './lengths';
import { say } from './messages';
import { fitText } from './text/fit-text';
import type { Measurer, Pen } from './text/measurer';
import { printablePart } from './text/printable-part';

const SMALL_PRINT: Px = 8;
const ON_OWN_PAGE: Px = 14;
const PAGE_MARGIN: Mm = 14;
/** Three lines: more would crowd the cards. */
const DEEPEST_IN_MARGIN: Mm = 9;

/** What a print says of its pictures' makers. */
export interface Credits {
  text: string;
  /** Worth a page of its own. Twemoji's makers accept a mention elsewhere, so theirs is not. */
  isRequired: boolean;
  pen: Pen;
}

export function creditsFor(
  faces: readonly Face[],
  measurer: Measurer,
  wording: Wording,
): Credits | undefined {
  const all = new Set(pictureCreditsOf(faces));
  if (faces.some(({ text, hint }) => EMOJI.test(text + hint))) all.add(DRAWINGS_CREDIT);
  if (all.size === 0) return undefined;
  return {
    text: wording(say.credits({ credits: [...all].join(' · ') })),
    isRequired: [...all].some((credit) => credit !== DRAWINGS_CREDIT),
    pen: { measurer, typeface: 'SANS', colour: '#555555' },
  };
}

/** Null where the room does not hold all of it. */
function inSmallPrint({ text, pen }: Credits, room: Size): Frame | null {
  if (room.height <= 0) return null;
  const fitted = fitText({ text: printablePart(text, pen.measurer) }, room, pen, SMALL_PRINT);
  return fitted.truncated || fitted.height > room.height ? null : fitted.draw();
}

/** Above the cards or to their right, since the sheet's label takes one of the other margins. */
export function creditsInMargin(credits: Credits, paper: Size, cards: Box): Item | null {
  const right = cards.x + cards.width;
  const margins = [
    {
      depth: cards.y,
      length: paper.width,
      angle: 0,
      centre: (away: Mm) => ({ x: paper.width / 2, y: cards.y - away }),
    },
    {
      depth: paper.width - right,
      length: paper.height,
      angle: 90,
      centre: (away: Mm) => ({ x: right + away, y: paper.height / 2 }),
    },
  ];
  for (const { depth, length, angle, centre } of margins) {
    const height = Math.min(depth - UNPRINTABLE, DEEPEST_IN_MARGIN);
    const frame = inSmallPrint(credits, { width: length - 5 * UNPRINTABLE, height });
    if (frame)
      return placeCentred(
        frame,
        centre(Math.min(2, height - frame.height) + frame.height / 2),
        angle,
      );
  }
  return null;
}

export function creditsPage({ text, pen }: Credits, paper: Size): Frame {
  const room = inset(boxOf(paper), PAGE_MARGIN);
  const words = { text: printablePart(text, pen.measurer) };
  const items = [place(fitText(words, room, pen, ON_OWN_PAGE, 'start').draw(), room)];
  return { width: paper.width, height: paper.height, items };
}

/** A one-sided document with its credits in that room of each page, or else on a last page. */
export function withCredits(
  document: PrintDocument,
  credits: Credits | undefined,
  room: Box,
): PrintDocument {
  if (!credits) return document;
  const { title, pageCount } = document;
  const line = inSmallPrint(credits, room);
  if (line) {
    return documentOfPages(title, pageCount, (index) => {
      const page = document.page(index + 1);
      return { ...page, items: [...page.items, placeCentred(line, centreOf(room))] };
    });
  }
  if (!credits.isRequired) return document;
  return documentOfPages(title, pageCount + 1, (index) =>
    index < pageCount ? document.page(index + 1) : creditsPage(credits, document.page(1)),
  );
}
