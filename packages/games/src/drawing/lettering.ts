import type { Face } from '@deckwright/deck';
import {
  centreOf,
  drawLine,
  fitFace,
  INK,
  linePath,
  MM_PER_PX,
  place,
  placeCentred,
  printablePart,
  type Box,
  type FittedFace,
  type Frame,
  type Item,
  type Mm,
  type Pen,
  type Px,
  type Size,
} from '@deckwright/layout';
import type { Fit, PrintJob } from './job';
import { stroked } from './shapes';

const ONLY_EMOJI = /^(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\u200D|\uFE0F|\s)+$/u;

/** An emoji with no words beside it stands for a picture, and starts out as large as one. */
function startSize(face: Face, fontSize: Px): Px {
  if (face.picture || !ONLY_EMOJI.test(face.text)) return fontSize;
  return fontSize * (face.hint.trim() === '' ? 5 : 2);
}

export function isOnlyEmoji(text: string): boolean {
  return ONLY_EMOJI.test(text);
}

/** A face as it is written: one of the deck, or a text of the printable's own. */
export type Written = Face & { language?: string | null };

/** The job's pen, in the language of a face. */
export function penFor({ pen }: PrintJob, { language = null }: Written, bold?: boolean): Pen {
  // Spelt out, since spreading is slow and this runs twice for every face of a deck.
  return { measurer: pen.measurer, recall: pen.recall, typeface: pen.typeface, language, bold };
}

export type DrawableFit = Fit & FittedFace;

export interface FaceRoom extends Size {
  padding: Mm;
  /** The print's font size, unless given. */
  fontSize?: Px;
  bold?: boolean;
  /** The piece may lie any way up, so 6 must be told from 9. */
  turnable?: boolean;
}

const TURNS_INTO_ANOTHER = /^(?:6|9|66|99|68|89|86|98)$/;

export function turnsIntoAnother(text: string): boolean {
  return TURNS_INTO_ANOTHER.test(text);
}

/** Fits a face by the 85% rule. */
export function fitIn<Shown extends Written>(
  job: PrintJob,
  face: Shown,
  room: FaceRoom,
): FittedFace & { face: Shown } {
  const pen = penFor(job, face, room.bold);
  const size = startSize(face, room.fontSize ?? job.print.fontSize);
  const { fontSize, truncated, pictureDpi, draw } = fitFace(face, room, pen, size, room.padding);
  const fit = { face, fontSize, truncated, pictureDpi, draw };
  const isBare = face.hint === '' && face.picture === null;
  if (!room.turnable || !isBare || fontSize === null || !turnsIntoAnother(face.text)) return fit;
  return { ...fit, draw: () => underlined(fit.draw(), face.text, pen, fontSize * MM_PER_PX) };
}

/** Underlines the one line of text that is centred in a frame. */
function underlined(frame: Frame, text: string, pen: Pen, em: Mm): Frame {
  const line = pen.measurer.shape(text, pen);
  const half = line.width(0, text.length) * em * 0.45;
  const [x, y] = [
    frame.width / 2,
    frame.height / 2 + ((line.ascent - line.descent) / 2 + 0.14) * em,
  ];
  const underline = stroked(linePath({ x: x - half, y }, { x: x + half, y }), INK, em * 0.06);
  return { ...frame, items: [...frame.items, underline] };
}

/** One line that belongs to the design, in letters of `size` mm or as large as the box allows. */
export function label(
  text: string,
  pen: Pen,
  size: Mm,
  box: Box,
  align: 'left' | 'centre' | 'right' = 'centre',
): Item {
  const line = drawLine(text, pen, size / MM_PER_PX);
  const scale = Math.min(1, box.width / line.width);
  const slack = (box.width - line.width * scale) / 2;
  const { x, y } = centreOf(box);
  return placeCentred(
    line,
    { x: x + { left: -slack, centre: 0, right: slack }[align], y },
    0,
    scale,
  );
}

/** A line of the teacher's own, such as a title. It ends in an ellipsis, and never shrinks. */
export function caption(text: string, pen: Pen, size: Mm, box: Box): Item {
  const line = drawLine(printablePart(text, pen.measurer), pen, size / MM_PER_PX, box.width);
  return place(line, { x: box.x, y: box.y + (box.height - line.height) / 2 });
}
