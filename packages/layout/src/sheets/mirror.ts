import type { Box } from '../lengths';
import { PAPERS, type PrintOptions } from '../options';
import type { Slot } from './slot';

/** Where a piece lies on one page, and how many degrees clockwise it is turned. */
export interface Position extends Box {
  angle: number;
}

export function frontPosition({ turned, ...box }: Slot): Position {
  return { ...box, angle: turned ? 90 : 0 };
}

/**
 * Where a back must lie to be behind its front, with its top along the same edge of the card.
 * Flipping on the long edge swaps left and right, which also reverses a quarter turn. Flipping on
 * the short edge is that, and then the whole page half round.
 */
export function mirror(front: Position, options: PrintOptions): Position {
  const paper = PAPERS[options.paper];
  const behind =
    options.duplex === 'SHORT_EDGE'
      ? { ...front, y: paper.height - front.y - front.height, angle: 180 - front.angle }
      : { ...front, x: paper.width - front.x - front.width, angle: -front.angle };
  return { ...behind, x: behind.x + options.backOffsetX, y: behind.y + options.backOffsetY };
}
