import {
  fitPicture,
  fitText,
  INK,
  linePath,
  MM_PER_PX,
  place,
  polygonPath,
  type Colour,
  type FittedText,
  type Frame,
  type Pen,
  type Px,
  type Silhouette,
} from '@deckwright/layout';
import type { DealtFace } from '../deck/deck';
import { symbolText } from '../deck/sameness';
import type { Studio } from '../drawing/design';
import { isOnlyEmoji, penFor } from '../drawing/lettering';
import { clipped, frameOf, stroked } from '../drawing/shapes';
import { closeGaps, contoursOf } from './packing/contours';
import { outlineOf, type Outline } from './packing/outline';

/** A face as it appears in symbol match. Its frame is scaled and turned on every card. */
export interface CardSymbol {
  face: DealtFace;
  outline: Outline;
  /** Of its frame. */
  width: number;
  /** The length in the frame of one cell of the outline. */
  cell: number;
  /** At the frame's own size; null for a picture or an emoji. */
  fontSize: Px | null;
  draw(colour: Colour): Frame;
}

const FONT_SIZE: Px = 40;
const PICTURE_ROOM = { width: 128, height: 128 };
/** The widths at which a phrase is tried, as parts of its width on one line. */
const WRAPS = [0.75, 0.6, 0.45, 0.35, 0.25, 0.18, 0.12, 0.08, 0.05];

/** Wraps a phrase so that it is compact, unless one more line gains little. No word is broken. */
function wrapped(text: string, pen: Pen): (colour: Colour) => FittedText {
  const fitTo = (width: number, colour?: Colour): FittedText =>
    fitText({ text }, { width, height: Infinity }, { ...pen, colour }, FONT_SIZE);
  const bulk = ({ width, height }: FittedText): number => width + 2.2 * height;
  const whole = fitTo(Infinity);
  let best = { width: Infinity, bulk: bulk(whole) };
  for (const width of WRAPS.map((part) => part * whole.width)) {
    const fitted = fitTo(width);
    if (fitted.fontSize < FONT_SIZE) break;
    if (bulk(fitted) < best.bulk) best = { width, bulk: bulk(fitted) };
  }
  return (colour) => fitTo(best.width, colour);
}

/** Numbers, lone letters and words such as "pod" read as something else when turned. */
export function needsUnderline(text: string): boolean {
  return /^(?:[^\p{L}]*\d[^\p{L}]*|[bdlmnopqsuwxzHIMNOSWXZ\d\s]+|[a-zA-Z<>≤≥+×])$/u.test(text);
}

function drawWords(text: string, pen: Pen): (colour: Colour) => Frame {
  const fit = wrapped(text, { ...pen, bold: true });
  const em = FONT_SIZE * MM_PER_PX;
  return (colour) => {
    const words = fit(colour).draw();
    // Ink may reach a little past the ends of a line, and all of it must be in the silhouette.
    const size = { width: words.width + em / 2, height: words.height + em / 8 };
    const y = words.height - (/[gjpqy,()]/.test(text) ? 0 : em * 0.12);
    const underline = linePath({ x: em * 0.3, y }, { x: size.width - em * 0.3, y });
    return frameOf(size, [
      place(words, { x: em / 4, y: 0 }),
      ...(needsUnderline(text) ? [stroked(underline, colour, em * 0.09)] : []),
    ]);
  };
}

/** Cuts away a picture's white ground, which would otherwise paint over its neighbours. */
function cutOut(picture: Frame, silhouette: Silhouette): Frame {
  const { cell } = silhouette;
  const paths = contoursOf(silhouette).map((border) => {
    const turns = border.filter((_, index) => {
      const [before, after] = [border.at(index - 1), border[(index + 1) % border.length]];
      return before?.x !== after?.x && before?.y !== after?.y;
    });
    return polygonPath(turns.map(({ x, y }) => ({ x: x * cell, y: y * cell })));
  });
  return frameOf(picture, [clipped(picture, paths.join(''), picture.items)]);
}

export async function symbolOf(studio: Studio, face: DealtFace): Promise<CardSymbol> {
  const text = symbolText(face);
  const { picture } = face;
  const draw = picture
    ? (): Frame => fitPicture(picture, PICTURE_ROOM)
    : drawWords(text, penFor(studio, face));
  const frame = draw(INK);
  const silhouette = await studio.silhouetteOf(frame);
  const isOneDrawing =
    face.picture !== null || (isOnlyEmoji(text) && frame.width < 1.6 * frame.height);
  const cut = silhouette.hasWhiteGround ? cutOut(frame, silhouette) : null;
  return {
    face,
    outline: outlineOf(isOneDrawing ? silhouette : closeGaps(silhouette)),
    width: frame.width,
    cell: silhouette.cell,
    fontSize: face.picture || isOnlyEmoji(text) ? null : FONT_SIZE,
    draw: (colour) => cut ?? draw(colour),
  };
}
