import { z } from 'zod';
import { backs, oneSide, wholeNumber } from '../dealing/option-types';

export const USUAL_CLASS = 30;

export const options = z.object({
  kind: z.enum(['BALL_75', 'BALL_90', 'WORDS'], { error: 'Bingo is BALL_75, BALL_90 or WORDS.' }),
  cardCount: wholeNumber('The number of cards', 1).default(USUAL_CLASS),
  /** For words. Unless given, the largest at which few pupils finish together. */
  gridSize: wholeNumber('The size of the grid', 3, 5).optional(),
  /** For words: the side on the cards. The teacher calls the other. */
  side: oneSide('Bingo cards show one side of the deck: choose FRONT or BACK.'),
  backs,
});

export type Options = z.infer<typeof options>;
