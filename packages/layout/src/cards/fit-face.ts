import type { Face } from '@deckwright/deck';
import { place, placeCentred, type Frame } from '../frame';
import { boxOf, centreOf, inset, SAFE_MARGIN, type Mm, type Px, type Size } from '../lengths';
import { drawLine } from '../text/draw-line';
import { fitText, type FittedText } from '../text/fit-text';
import type { Pen } from '../text/measurer';
import { captionedEmoji } from './emoji-caption';
import { fitPicture } from './fit-picture';

/** Text may take this much of the height of its card, or of its part of the card. */
const MAX_TEXT_HEIGHT = 0.85;
/** Text below this size earns the warning `TEXT_SMALL`. */
export const SMALL_FONT_SIZE: Px = 12;
/** A picture below this earns the warning `PICTURE_LOW_RESOLUTION`. */
export const LOW_DPI = 100;

/** A caption's part of the height, and the part it is given where it would otherwise be tiny. */
const CAPTION_PART = 0.35;
const LONG_CAPTION_PART = 0.6;
/** An emoji has no margin of its own, as most pictures have. */
const EMOJI_WIDTH = 0.9;

/** Fitting is cheap and tells what to warn of; `draw` is needed only for a page that is shown. */
export interface FittedFace {
  /** Null with no text. */
  fontSize: Px | null;
  truncated: boolean;
  /** Null with no picture. */
  pictureDpi: number | null;
  draw(): Frame;
}

/** Centres a face on a card, or in a cell, by the 85% rule. The frame has the size given. */
export function fitFace(
  face: Face,
  size: Size,
  pen: Pen,
  fontSize: Px,
  padding: Mm = SAFE_MARGIN,
): FittedFace {
  const safe = inset(boxOf(size), padding);
  const emoji = captionedEmoji(face, size);
  const fitInPart = (part: number) => {
    const height = Math.min(MAX_TEXT_HEIGHT * size.height, safe.height) * part;
    return fitText(emoji?.caption ?? face, { width: safe.width, height }, pen, fontSize);
  };
  const fitCaption = (): FittedText => {
    const caption = fitInPart(CAPTION_PART);
    const isCramped = caption.fontSize < Math.min(fontSize, SMALL_FONT_SIZE) || caption.truncated;
    return isCramped ? fitInPart(LONG_CAPTION_PART) : caption;
  };
  const { picture } = face;
  if (picture) return withPicture((room) => fitPicture(picture, room), fitCaption(), size, safe);
  if (emoji)
    return withPicture((room) => fitEmoji(emoji.emoji, room, pen), fitCaption(), size, safe);
  const text = fitInPart(1);
  return {
    fontSize: shownSize(text),
    truncated: text.truncated,
    pictureDpi: null,
    draw: () => ({
      width: size.width,
      height: size.height,
      items: [placeCentred(text.draw(), centreOf(safe))],
    }),
  };
}

function shownSize({ height, fontSize }: FittedText): Px | null {
  return height > 0 ? fontSize : null;
}

type Illustration = Frame & { dpi: number | null };

function fitEmoji(emoji: string, room: Size, pen: Pen): Illustration {
  const line = drawLine(emoji, pen, SMALL_FONT_SIZE);
  const scale = Math.min((EMOJI_WIDTH * room.width) / line.width, room.height / line.height);
  const size = { width: line.width * scale, height: line.height * scale };
  return { ...size, items: [placeCentred(line, centreOf(boxOf(size)), 0, scale)], dpi: null };
}

/** The picture takes all that its caption leaves, and the two are centred together. */
function withPicture(
  fit: (room: Size) => Illustration,
  caption: FittedText,
  size: Size,
  safe: Size,
): FittedFace {
  const below = caption.height > 0 ? caption.height + 0.03 * safe.height : 0;
  const picture = fit({ width: safe.width, height: safe.height - below });
  const top = (size.height - picture.height - below) / 2;
  const centred = (frame: Frame, y: Mm) => place(frame, { x: (size.width - frame.width) / 2, y });
  return {
    fontSize: shownSize(caption),
    truncated: caption.truncated,
    pictureDpi: picture.dpi,
    draw: () => ({
      width: size.width,
      height: size.height,
      items: [centred(picture, top), centred(caption.draw(), size.height - top - caption.height)],
    }),
  };
}
