import { z } from 'zod';
import { sideChoice, wholeNumber } from '../dealing/option-types';
import { gameLimits } from '../limits';
import { say } from './messages';

export const FEWEST_WORDS = 2;
export const MOST_WORDS = gameLimits.puzzleWords;

/** The options that both puzzles have. */
export const puzzleOptions = z.object({
  side: sideChoice
    .unwrap()
    .optional()
    .describe('The side in the grid. FRONT by default, or BACK where few fronts can go in one.'),
  wordCount: wholeNumber(say.wordCount, FEWEST_WORDS, MOST_WORDS)
    .optional()
    .describe(`Every usable word by default, up to ${MOST_WORDS}. The seed chooses which.`),
  lowerCase: z.boolean().default(false).describe('Small letters in the grid, for young readers.'),
  vowelMarks: z
    .boolean()
    .default(true)
    .describe('False leaves Hebrew points and Arabic vowel signs out of the grid.'),
});

export type PuzzleOptions = z.infer<typeof puzzleOptions>;
