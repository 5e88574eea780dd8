import type { Message, Side, Value, Warning } from '@deckwright/deck';
import type { Row } from '../deck/deck';
import { Selection } from '../deck/selection';

export const SIDE_NAMES = { front: 'FRONT', back: 'BACK' } as const;

/** The fronts, unless the backs give more than twice as much, as where the fronts are pictures. */
export function betterSide(yieldOf: (side: Side) => number): Side {
  return yieldOf('back') > 2 * yieldOf('front') ? 'back' : 'front';
}

/** Names rows that a worksheet goes without, if there are any. */
export function leftOut(
  rows: readonly Row[],
  reason: (values: { count: number; rows: Value }) => Message,
): readonly Warning[] {
  const inOrder = [...new Set(rows)].sort((a, b) => a.number - b.number);
  return new Selection(inOrder).keeping(() => false, reason).warnings;
}

/** A refusal's message, followed by why cards could not be used. */
export function reasonsIn(warnings: readonly Warning[]): Value {
  return { type: 'sentences', list: warnings.map(({ message }) => message) };
}
