import type { Frame, Item, NestedFrame } from '../frame';

/** Everything that a frame paints, at any depth, each in its own frame's coordinates. */
export function leavesOf(frame: Frame): Exclude<Item, NestedFrame>[] {
  return frame.items.flatMap((item) => (item.kind === 'frame' ? leavesOf(item.frame) : item));
}
