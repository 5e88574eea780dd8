import {
  hasReadings,
  isBlank,
  runsOf,
  textRun,
  wordsOf,
  type Face,
  type TextColour,
  type Words,
} from '@deckwright/deck';
import {
  fitPicture,
  fitText,
  MM_PER_PX,
  place,
  type Box,
  type FittedText,
  type Frame,
  type Item,
  type Mm,
  type Px,
  type Size,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { Fit, PrintJob } from '../drawing/job';
import { isOnlyEmoji, penFor } from '../drawing/lettering';
import { GREY } from '../drawing/shapes';

export interface BlockStyle {
  width: Mm;
  size: Px;
  /** Past this height the text shrinks. */
  tallest?: Mm;
  bold?: boolean;
  /** A few signs after the text, such as the length of an answer. */
  note?: { text: string; colour: TextColour };
  /** The face whose picture or emoji goes before the words, if that is another. */
  illustration?: Face;
  /** The height of a picture, as a multiple of the text's size. */
  pictureEms?: number;
}

/** A face as it is set in a line of a worksheet: its picture, and beside that its words. */
export interface Block extends Size {
  fit: Fit;
  rightToLeft: boolean;
  hasPicture: boolean;
  /** How far down a number before it has its middle: on the first line, or halfway down a picture. */
  middle: Mm;
  /** Whether its words had to shrink to fit. */
  isShrunk: boolean;
  /** From the top of the box, against its left side or its right. */
  draw(box: Box, atRight?: boolean): Item[];
}

interface Drawing extends Size {
  draw(): Frame;
}

/** `start` is counted from the side at which the block's text starts. */
type Part = { drawing: Drawing; start: Mm; top: Mm };

const TALLEST: Mm = 90;
const PICTURE_EMS = 4;
/** An emoji fills its square, and so looks as large as a picture at this part of its height. */
const EMOJI_PART = 0.6;
const HINT_PART = 0.82;
const SMALLEST_HINT: Px = 11;
/** A reading is half the size of its word, and under 9 px its tone marks are lost on a copy. */
const SMALLEST_WITH_READING: Px = 18;
/** From the baseline up to the middle of a figure. */
const HALF_FIGURE = 0.36;

const isEmoji = ({ text, picture }: Face): boolean =>
  !picture && !isBlank(text) && isOnlyEmoji(text);

function pictureOf(
  job: PrintJob,
  face: Face,
  room: Size,
): (Drawing & { dpi: number | null }) | undefined {
  if (face.picture) {
    const picture = fitPicture(face.picture, {
      ...room,
      width: Math.min(room.width, 1.6 * room.height),
    });
    return { ...picture, draw: () => picture };
  }
  if (!isEmoji(face)) return undefined;
  const size = (EMOJI_PART * room.height) / MM_PER_PX;
  return { ...fitText({ text: face.text }, room, job.pen, size, 'start'), dpi: null };
}

function withNote(words: Words, note: BlockStyle['note']): Words {
  if (!note) return words;

  // A formula that was alone keeps its full-size fractions.
  const runs = runsOf(words).map((run, _, all) =>
    run.kind === 'formula' && all.length === 1 ? { ...run, tex: `\\displaystyle ${run.tex}` } : run,
  );
  return wordsOf([...runs, textRun(' '), textRun(note.text, { colour: note.colour })]);
}

function isOneLine({ height, baseline, fontSize }: FittedText): boolean {
  return height - baseline < fontSize * MM_PER_PX;
}

/** A hint follows on the same line where that has room, and otherwise goes underneath. */
function placeHint(text: FittedText, hint: FittedText, width: Mm): Omit<Part, 'drawing'> {
  const start = text.width + 0.5 * text.fontSize * MM_PER_PX;
  return isOneLine(text) && isOneLine(hint) && start + hint.width <= width
    ? { start, top: text.baseline - hint.baseline }
    : { start: 0, top: text.height };
}

export function blockOf(job: PrintJob, face: DealtFace, style: BlockStyle): Block {
  const { tallest = TALLEST, pictureEms = PICTURE_EMS } = style;
  const size = Math.max(style.size, hasReadings(face) ? SMALLEST_WITH_READING : 0);
  const em = size * MM_PER_PX;
  const hasText = !isBlank(face.text) && !isEmoji(face);
  const words = withNote(
    hasText ? { text: face.text, html: face.html } : { text: face.hint },
    style.note,
  );
  const hasWords = !isBlank(words.text);
  const slot = {
    width: hasWords ? 0.45 * style.width : style.width,
    height: Math.min(pictureEms * em, tallest),
  };
  const picture = pictureOf(job, style.illustration ?? face, slot);
  const indent = picture ? picture.width + (hasWords ? 0.5 * em : 0) : 0;
  const width = Math.max(em, style.width - indent);

  const hint = fitText(
    { text: hasText ? face.hint : '' },
    { width, height: 0.4 * tallest },
    { ...penFor(job, face), colour: GREY },
    Math.max(SMALLEST_HINT, Math.round(style.size * HINT_PART)),
    'start',
  );
  const room = { width, height: tallest - hint.height };
  const text = fitText(words, room, penFor(job, face, style.bold), size, 'start');
  const lines: Part[] = [{ drawing: text, start: 0, top: 0 }];
  if (hint.height > 0) lines.push({ drawing: hint, ...placeHint(text, hint, width) });

  const wordsHeight = Math.max(...lines.map(({ drawing, top }) => top + drawing.height));
  // Pictures of every shape make lines of one height.
  const height = Math.max(wordsHeight, picture?.dpi ? slot.height : (picture?.height ?? 0));
  const parts = [
    ...(picture ? [{ drawing: picture, start: 0, top: (height - picture.height) / 2 }] : []),
    ...lines.map(({ drawing, start, top }) => ({
      drawing,
      start: indent + start,
      top: top + (height - wordsHeight) / 2,
    })),
  ];
  const whole = Math.max(...parts.map(({ drawing, start }) => start + drawing.width));
  const { rightToLeft } = text;
  return {
    width: whole,
    height,
    rightToLeft,
    hasPicture: picture !== undefined,
    middle: picture ? height / 2 : text.baseline - HALF_FIGURE * em,
    isShrunk: hasWords && text.fontSize < style.size,
    fit: {
      face,
      fontSize: hasWords ? text.fontSize : null,
      truncated: text.truncated || hint.truncated,
      pictureDpi: picture?.dpi ?? null,
    },
    draw: (box, atRight = false) =>
      parts.map(({ drawing, start, top }) => {
        const left = box.x + (atRight ? box.width - whole : 0);
        const x = left + (rightToLeft ? whole - start - drawing.width : start);
        return place(drawing.draw(), { x, y: box.y + top });
      }),
  };
}

/** Blocks in one line, with their numbers and letters level. */
export function levelled(blocks: Block[]): { height: Mm; level: Mm; topOf(block: Block): Mm } {
  const level = Math.max(...blocks.map(({ middle }) => middle));
  const topOf = ({ middle }: Block): Mm => level - middle;
  return { height: Math.max(...blocks.map((block) => topOf(block) + block.height)), level, topOf };
}
