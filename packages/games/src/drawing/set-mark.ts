import {
  boxOf,
  centreOf,
  circlePath,
  INK,
  inset,
  rectanglePath,
  type Frame,
  type Mm,
  type Pen,
  type Size,
} from '@deckwright/layout';
import { at } from '../lists';
import { label } from './lettering';
import { filled, frameOf, radialPath, stroked, WHITE } from './shapes';

export function markSizeFor({ width, height }: Size): Mm {
  return Math.min(5, Math.max(2.5, Math.min(width, height) / 11));
}

/**
 * The set's number in a shape, solid or hollow, in black alone so that it survives a copier.
 * It is the same on every card of a set, and keeps within the circle that fits its square.
 */
export function drawSetMark(set: number, size: Mm, pen: Pen): Frame {
  const box = boxOf({ width: size, height: size });
  const [centre, line] = [centreOf(box), size / 16];
  const radius = (size - line) / 2;
  const shapes = [
    circlePath(centre, radius),
    rectanglePath(inset(box, size * 0.16), size / 10),
    radialPath(centre, 4, radius),
    radialPath(centre, 16, radius, radius * 0.74),
    radialPath(centre, 5, radius),
  ];
  const path = at(shapes, set % shapes.length);
  const [ground, colour] = set % 2 === 0 ? [INK, WHITE] : [WHITE, INK];
  return frameOf(box, [
    { ...filled(path, ground), stroke: stroked(path, INK, line).stroke },
    label(String(set + 1), { ...pen, bold: true, colour }, size * 0.52, inset(box, size * 0.25)),
  ]);
}
