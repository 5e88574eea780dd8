import type { Box, Mm, Point } from './lengths';

/** A thousandth of a millimetre is far finer than any printer, and keeps files small. */
const round = (length: Mm): number => Math.round(length * 1000) / 1000;
const at = (x: Mm, y: Mm): string => `${round(x)} ${round(y)}`;

export function linePath(from: Point, to: Point): string {
  return `M${at(from.x, from.y)}L${at(to.x, to.y)}`;
}

export function polygonPath(corners: readonly Point[]): string {
  return `M${corners.map(({ x, y }) => at(x, y)).join('L')}Z`;
}

export function rectanglePath({ x, y, width, height }: Box, cornerRadius: Mm = 0): string {
  const [right, bottom, r] = [x + width, y + height, cornerRadius];
  if (r === 0) return `M${at(x, y)}L${at(right, y)}L${at(right, bottom)}L${at(x, bottom)}Z`;
  const corner = `A${at(r, r)} 0 0 1 `;
  return (
    `M${at(x + r, y)}L${at(right - r, y)}${corner}${at(right, y + r)}` +
    `L${at(right, bottom - r)}${corner}${at(right - r, bottom)}` +
    `L${at(x + r, bottom)}${corner}${at(x, bottom - r)}` +
    `L${at(x, y + r)}${corner}${at(x + r, y)}Z`
  );
}

export function circlePath({ x, y }: Point, radius: Mm): string {
  const quarter = `A${at(radius, radius)} 0 0 1 `;
  const left = at(x - radius, y);
  const around = [at(x, y - radius), at(x + radius, y), at(x, y + radius), left];
  return `M${left}${quarter}${around.join(quarter)}Z`;
}
