import type { Words } from '@deckwright/deck';
import { INK, type Frame } from '../frame';
import { MM_PER_PX, type Mm, type Px } from '../lengths';
import type { Pen } from './measurer';
import { asOneLine } from './typed-lines';
import { lineOf, withEllipsis } from './wrap';

/** Text on one line at one size, in a frame just its size. Past `maxWidth` it ends in an ellipsis. */
export function drawLine(
  text: string | Words,
  pen: Pen,
  fontSize: Px,
  maxWidth: Mm = Infinity,
): Frame & { baseline: Mm } {
  const size = fontSize * MM_PER_PX;
  const shaped = pen.measurer.shape(asOneLine(typeof text === 'string' ? { text } : text), pen);
  const whole = lineOf(shaped, 0, shaped.text.length);
  const { paragraph, start, end, width } =
    whole.width * size > maxWidth ? withEllipsis(whole, maxWidth / size) : whole;
  const { ascent, descent } = paragraph.extent(start, end);
  const baseline = ascent * size;
  return {
    width: width * size,
    height: (ascent + descent) * size,
    baseline,
    items: paragraph.draw(start, end, { x: 0, y: baseline }, size, pen.colour ?? INK),
  };
}
