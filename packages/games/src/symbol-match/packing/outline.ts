import type { Point } from '@deckwright/layout';
import { contoursOf, type Mask } from './contours';
import { DistanceField } from './distance-field';

const { floor, hypot, sqrt } = Math;

/** A symbol as the packer knows it. Lengths are in cells of its mask. */
export interface Outline {
  /** The centre of its area, from the mask's top left corner. */
  centre: Point;
  area: number;
  /** From the centre to the furthest point. */
  reach: number;
  /** Its greatest width in any direction. */
  length: number;
  /** The border of each island as x, y, x, y… from the centre, at most a cell apart. */
  borders: Float32Array[];
  field: DistanceField;
}

export function outlineOf(mask: Mask): Outline {
  const centre = { x: 0, y: 0 };
  let area = 0;
  for (let cell = 0; cell < mask.cells.length; cell++) {
    if (!mask.cells[cell]) continue;
    area++;
    centre.x += (cell % mask.columns) + 0.5;
    centre.y += floor(cell / mask.columns) + 0.5;
  }
  centre.x /= area;
  centre.y /= area;

  const contours = contoursOf(mask);
  const centred = contours.map((corners) =>
    corners.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y })),
  );
  const points = centred.flat();
  const furthestFrom = (from: Point): Point =>
    points.reduce((far, point) => (distance(point, from) > distance(far, from) ? point : far));
  const tip = furthestFrom({ x: 0, y: 0 });
  return {
    centre,
    area,
    reach: hypot(tip.x, tip.y),
    length: distance(tip, furthestFrom(tip)),
    borders: centred.map((border) => new Float32Array(border.flatMap(({ x, y }) => [x, y]))),
    field: new DistanceField(mask, contours),
  };
}

function distance(a: Point, b: Point): number {
  return sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
