import { z } from 'zod';
import { puzzleOptions } from '../puzzle/options';

export const options = puzzleOptions
  .extend({
    difficulty: z
      .enum(['EASY', 'MEDIUM', 'HARD'])
      .meta({
        title: 'Difficulty',
        description:
          'EASY runs in reading direction and down, MEDIUM adds diagonals, and HARD runs backwards too.',
      })
      .default('MEDIUM')
      .describe('MEDIUM by default.'),
    clues: z.boolean().default(false).describe('Lists the other side as clues, not the words.'),
  })
  .meta({
    title: 'WordSearchInput',
    description:
      '`side` is hidden in the grid. In `dealtCards`, an entry is a row of the grid, from the left, and a face is a cell.',
  });

export type Options = z.infer<typeof options>;

export type Difficulty = Options['difficulty'];
