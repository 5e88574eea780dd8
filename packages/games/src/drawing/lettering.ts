import {
  centreOf,
  drawLine,
  fitFace,
  MM_PER_PX,
  place,
  placeCentred,
  type Box,
  type Face,
  type FittedFace,
  type Item,
  type Mm,
  type Pen,
  type Px,
  type Size,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import type { Fit, Studio } from './design';

const ONLY_EMOJI = /^(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{RI}|\u200D|\uFE0F|\s)+$/u;

/** An emoji with no words beside it stands for a picture, and starts out as large as one. */
function startSize(face: Face, fontSize: Px): Px {
  if (face.picture || !ONLY_EMOJI.test(face.text)) return fontSize;
  return fontSize * (face.hint.trim() === '' ? 5 : 2);
}

export function isOnlyEmoji(text: string): boolean {
  return ONLY_EMOJI.test(text);
}

/** The studio's pen, in the language of the side that a face comes from. */
export function penFor({ pen, deal }: Studio, { origin }: DealtFace): Pen {
  return { ...pen, language: origin && deal.languages[origin.side] };
}

export type DrawableFit = Fit & FittedFace;

export interface FaceRoom extends Size {
  padding: Mm;
  /** The print's font size, unless given. */
  fontSize?: Px;
  bold?: boolean;
}

/** Fits a face by the 85% rule. */
export function fitIn(studio: Studio, face: DealtFace, room: FaceRoom): DrawableFit {
  const pen = { ...penFor(studio, face), bold: room.bold };
  const size = startSize(face, room.fontSize ?? studio.print.fontSize);
  return { face, ...fitFace(face, room, pen, size, room.padding) };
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
  // A title is no card: a character that cannot be printed is not worth refusing the job for.
  const printable = [...new Intl.Segmenter().segment(text)]
    .map(({ segment }) => (pen.measurer.findUnprintable(segment) ? ' ' : segment))
    .join('');
  const line = drawLine(printable, pen, size / MM_PER_PX, box.width);
  return place(line, { x: box.x, y: box.y + (box.height - line.height) / 2 });
}
