import { INK, type Frame } from '../frame';
import { MM_PER_PX, type Mm, type Px } from '../lengths';
import type { Pen } from './measurer';
import { lineOf, withEllipsis } from './wrap';

/** Text on one line at one size, in a frame just its size. Past `maxWidth` it ends in an ellipsis. */
export function drawLine(text: string, pen: Pen, fontSize: Px, maxWidth: Mm = Infinity): Frame {
  const size = fontSize * MM_PER_PX;
  const shaped = pen.measurer.shape(text.replace(/[\s\x85]+/g, ' ').trim(), pen);
  const whole = lineOf(shaped, 0, shaped.text.length);
  const { paragraph, start, end, width } =
    whole.width * size > maxWidth ? withEllipsis(whole, maxWidth / size, pen) : whole;
  const origin = { x: 0, y: paragraph.ascent * size };
  return {
    width: width * size,
    height: (paragraph.ascent + paragraph.descent) * size,
    items: paragraph.draw(start, end, origin, size, pen.colour ?? INK),
  };
}
