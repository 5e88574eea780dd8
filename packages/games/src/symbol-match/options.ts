import { z } from 'zod';
import { backs, wholeNumber } from '../dealing/option-types';

export const options = z.object({
  /** The largest size that the deck fills, unless given. */
  symbolsPerCard: wholeNumber('The number of symbols on a card', 3, 12).optional(),
  /** The full pack, unless given. */
  cardCount: wholeNumber('The number of cards', 2).optional(),
  /** With MIXED, each appearance of a symbol shows either of its faces. */
  side: z.enum(['FRONT', 'BACK', 'MIXED']).default('FRONT'),
  shape: z.enum(['ROUND', 'SQUARE']).default('ROUND'),
  backs,
});

export type Options = z.infer<typeof options>;
