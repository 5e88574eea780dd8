import { SIDES } from '@deckwright/deck';
import type { Suggestion } from '../dealing/request';
import type { Row } from '../deck/deck';
import { baseLanguage } from '../worksheet/articles';
import { select } from './deal';
import type { Options } from './options';
import { LARGEST_FIRST_SIZE, largestFilled } from './pack-size';

/** A deck in two languages starts by matching meaning, unless that would cost it any of its cards. */
function matchesMeaning(rows: readonly Row[]): boolean {
  const [front, back] = SIDES.map((side) => baseLanguage(rows[0]?.[side].language ?? null));
  if (!front || !back || front === back) return false;
  return select(rows, SIDES, 'LEAVE_OUT').rows.length === rows.length;
}

export function suggest(rows: readonly Row[]): Suggestion<Options> {
  const filled = largestFilled(select(rows, ['front'], 'LEAVE_OUT').rows.length) ?? 0;
  return {
    options: {
      ...(matchesMeaning(rows) && { side: 'MIXED' }),
      ...(filled > LARGEST_FIRST_SIZE && { symbolsPerCard: LARGEST_FIRST_SIZE }),
    },
  };
}
