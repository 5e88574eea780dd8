import { z } from 'zod';
import { backs, wholeNumber } from '../dealing/option-types';
import { FEWEST_PAIRS } from '../dealing/refusals';
import { say } from './messages';

export const options = z
  .object({
    pairCount: wholeNumber(say.pairCount, FEWEST_PAIRS)
      .optional()
      .describe('Every usable pair by default.'),
    furtherSets: z
      .boolean()
      .default(false)
      .describe('The pairs beyond `pairCount` print too, as sets of about that size.'),
    backs,
  })
  .meta({ title: 'MemoryInput', description: 'Two tiles for each card.' });

export type Options = z.infer<typeof options>;
