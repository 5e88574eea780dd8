import type { Matrix, Point } from '@deckwright/layout';
import svgpath from 'svgpath';

/** A closed line. Two control points in a row make a curve to the next corner. */
export type Contour = (Point & { isControl?: boolean })[];

export interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function contoursOf(path: string): Contour[] {
  const contours: Contour[] = [];
  const add = (x: number, y: number, isControl = false) =>
    contours.at(-1)?.push({ x, y, isControl });
  const segments = svgpath(path).abs().unshort().unarc();
  segments.iterate((segment, _, x, y) => {
    if (segment[0] === 'M') contours.push([]);
    if (segment[0] === 'M' || segment[0] === 'L') add(segment[1], segment[2]);
    if (segment[0] === 'H') add(segment[1], y);
    if (segment[0] === 'V') add(x, segment[1]);
    if (segment[0] === 'Q') {
      const [, controlX, controlY, endX, endY] = segment;
      add((x + 2 * controlX) / 3, (y + 2 * controlY) / 3, true);
      add((endX + 2 * controlX) / 3, (endY + 2 * controlY) / 3, true);
      add(endX, endY);
    }
    if (segment[0] === 'C') {
      add(segment[1], segment[2], true);
      add(segment[3], segment[4], true);
      add(segment[5], segment[6]);
    }
  });
  return contours;
}

export function pathOf(contours: readonly Contour[]): string {
  const pathOfOne = (contour: Contour): string =>
    contour
      .map(({ x, y, isControl }, index) => {
        const isInCurve = contour[index - 1]?.isControl;
        const command = index === 0 ? 'M' : isInCurve ? ' ' : isControl ? 'C' : 'L';
        return `${command}${Math.round(x)} ${Math.round(y)}`;
      })
      .join('');
  return contours.map((contour) => `${pathOfOne(contour)}Z`).join('');
}

export function moved(contours: readonly Contour[], move: (point: Point) => Point): Contour[] {
  return contours.map((contour) => contour.map((point) => ({ ...point, ...move(point) })));
}

export function transformed({ x, y }: Point, [a, b, c, d, e, f]: Matrix): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** With y running down. Fonts put a corner at every extreme, so control points do not count. */
export function boundsOf(contours: readonly Contour[]): Bounds {
  const corners = contours.flat().filter(({ isControl }) => !isControl);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

/** Positive where a shape runs clockwise on paper. */
function areaOf(contours: readonly Contour[]): number {
  let area = 0;
  for (const contour of contours) {
    contour.forEach(({ x, y }, index) => {
      const before = contour.at(index - 1) as Point;
      area += before.x * y - x * before.y;
    });
  }
  return area / 2;
}

/** The way that our fonts' letters run. Shapes that ran against them would leave holes where they cross. */
export function clockwise(contours: Contour[]): Contour[] {
  return areaOf(contours) >= 0 ? contours : contours.map((contour) => contour.toReversed());
}

/** Moves every edge of a clockwise shape outwards. */
export function thickened(contours: readonly Contour[], by: number): Contour[] {
  return contours.map((contour) =>
    contour.map((point, index) => {
      const [into, out] = [direction(contour, index, -1), direction(contour, index, 1)];
      // At a sharp point the two edges would meet far away.
      const reach = by / Math.max(0.4, 1 + into.x * out.x + into.y * out.y);
      const [x, y] = [point.x + (into.y + out.y) * reach, point.y - (into.x + out.x) * reach];
      return { ...point, x, y };
    }),
  );
}

/** The way that a contour runs just before or after one of its points, as a unit vector. */
function direction(contour: Contour, index: number, step: 1 | -1): Point {
  const here = contour[index] as Point;
  for (let count = 1; count < contour.length; count++) {
    const other = contour.at((index + count * step) % contour.length) as Point;
    const [x, y] = [(other.x - here.x) * step, (other.y - here.y) * step];
    const length = Math.hypot(x, y);
    if (length > 0) return { x: x / length, y: y / length };
  }
  return { x: 0, y: 0 };
}

export function strokeBetween(from: Point, to: Point, width: number): Contour {
  const half = width / 2 / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const [x, y] = [(to.y - from.y) * half, (from.x - to.x) * half];
  return [
    { x: from.x + x, y: from.y + y },
    { x: to.x + x, y: to.y + y },
    { x: to.x - x, y: to.y - y },
    { x: from.x - x, y: from.y - y },
  ];
}
