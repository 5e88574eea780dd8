import { boxOf, inset, printablePart, SAFE_MARGIN, type Box, type Frame } from '@deckwright/layout';
import { cannotDeal } from '../dealing/refusals';
import type { CardJob } from '../drawing/job';
import { label } from '../drawing/lettering';
import { drawLinkCode, SMALLEST_CODE } from '../drawing/link-code';
import { frameOf, splitDown } from '../drawing/shapes';
import { markInCorner } from '../drawing/whole-face';
import { say } from './messages';

/** The most of a card's height that the words under the code take. */
const WORDS_PART = 0.2;
const SMALLEST_WORDS = 6;

/** A card of its own ends each set, so that the code is large and no face loses room to it. */
export function linkCard(job: CardJob, address: string): (mark: Frame) => Frame {
  const { card, markSize, pen, wording, title } = job;
  const safe = inset(boxOf(card), SAFE_MARGIN);
  const room: Box = { ...safe, height: safe.height - markSize };
  if (Math.min(room.width, room.height) < SMALLEST_CODE) {
    throw cannotDeal(say.tooSmallForCode(), [
      { label: say.leaveCodeOff(), input: { print: { linkId: null } } },
    ]);
  }
  const wanted = Math.min(room.height * WORDS_PART, room.height - SMALLEST_CODE);
  const wordsHeight = wanted < SMALLEST_WORDS ? 0 : wanted;
  const side = Math.min(room.width, room.height - wordsHeight);
  const height = side + wordsHeight;
  const [code, words] = splitDown(
    { ...room, y: room.y + (room.height - height) / 2, height },
    side,
  );
  const [upper, lower] = splitDown(words, wordsHeight / 2);
  const items = [drawLinkCode(address, code)];
  if (wordsHeight > 0) {
    const size = Math.min(wordsHeight * 0.34, room.width / 12);
    items.push(
      label(wording(say.scanToPractise()), { ...pen, bold: true }, size, upper),
      label(printablePart(title, pen.measurer), pen, size * 0.85, lower),
    );
  }
  return (mark) => frameOf(card, [...items, markInCorner(job, mark, SAFE_MARGIN)]);
}
