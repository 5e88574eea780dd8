import { z } from 'zod';
import { wholeNumber } from '../dealing/option-types';
import { FEWEST_PAIRS } from '../dealing/refusals';

export const options = z.object({
  /** Every usable pair, unless given. */
  pairCount: wholeNumber('The number of pairs', FEWEST_PAIRS).optional(),
  /** TWO_PATTERNS tells fronts from backs, so that a player turns over one of each. */
  backs: z.enum(['NONE', 'PATTERN', 'TWO_PATTERNS']).default('NONE'),
});

export type Options = z.infer<typeof options>;
