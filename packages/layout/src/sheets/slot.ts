import type { Box } from '../lengths';

/** The room on a sheet for one piece to be cut out, bleed included. */
export interface Slot extends Box {
  /** The piece lies a quarter turn clockwise. */
  turned: boolean;
}

export function boundsOf(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
