import { z } from 'zod';
import { oneSide } from '../dealing/option-types';

export const options = z.object({
  shuffle: z.boolean().default(false),
  /** The side of the deck that goes on the front of the printed card. */
  firstSide: oneSide('Flashcards start with the FRONT or the BACK.'),
});

export type Options = z.infer<typeof options>;
