import { TOLERANCE, type Mm, type Size } from '../lengths';
import { countAlong, packGrid } from './pack-grid';
import type { Slot } from './slot';

/** The best use of one rectangle. Slots are listed only for the plan that wins. */
interface Plan {
  count: number;
  blocks: number;
  slots(): Slot[];
}

/**
 * The most pieces that straight-through cuts can give, in the fewest blocks. A rectangle is either
 * one block, upright or turned, or is cut in two; and a cut is only worth making at a whole
 * number of widths and heights from the edge.
 */
export function packDense(room: Size, piece: Size): Slot[] {
  const cuts = usefulLengths(Math.max(room.width, room.height), piece);
  const usable = (length: Mm) => cuts.findLast((cut) => cut <= length + TOLERANCE) ?? 0;
  const plans = new Map<string, Plan>();

  function bestPlan(width: Mm, height: Mm): Plan {
    const key = `${width} ${height}`;
    const known = plans.get(key);
    if (known) return known;
    const most = Math.floor((width * height) / (piece.width * piece.height) + TOLERANCE);
    let best = better(
      block({ width, height }, piece, false),
      block({ width, height }, piece, true),
    );
    for (const cut of cuts) {
      if (best.count === most && best.blocks <= 2) break;
      if (2 * cut <= height + TOLERANCE) {
        const above = bestPlan(width, usable(height - cut));
        best = better(best, joined(above, bestPlan(width, cut), 0, usable(height - cut)));
      }
      if (2 * cut <= width + TOLERANCE) {
        const beside = bestPlan(usable(width - cut), height);
        best = better(best, joined(beside, bestPlan(cut, height), usable(width - cut), 0));
      }
    }
    plans.set(key, best);
    return best;
  }

  const slots = bestPlan(usable(room.width), usable(room.height)).slots();
  return slots.sort((a, b) => (Math.abs(a.y - b.y) > TOLERANCE ? a.y - b.y : a.x - b.x));
}

function usefulLengths(limit: Mm, { width, height }: Size): Mm[] {
  const lengths = new Set<Mm>();
  for (let widths = 0; widths * width <= limit + TOLERANCE; widths++) {
    for (let length = widths * width; length <= limit + TOLERANCE; length += height) {
      if (length > 0) lengths.add(Math.round(length * 1e9) / 1e9);
    }
  }
  return [...lengths].sort((a, b) => a - b);
}

function block(room: Size, piece: Size, turned: boolean): Plan {
  const [across, down] = turned ? [piece.height, piece.width] : [piece.width, piece.height];
  const count = countAlong(room.width, across) * countAlong(room.height, down);
  return { count, blocks: 1, slots: () => packGrid(room, piece, 0, turned) };
}

function joined(first: Plan, second: Plan, x: Mm, y: Mm): Plan {
  return {
    count: first.count + second.count,
    blocks: first.blocks + second.blocks,
    slots: () => [
      ...first.slots(),
      ...second.slots().map((slot) => ({ ...slot, x: slot.x + x, y: slot.y + y })),
    ],
  };
}

function better(plan: Plan, rival: Plan): Plan {
  const gain = rival.count - plan.count || plan.blocks - rival.blocks;
  return gain > 0 ? rival : plan;
}
