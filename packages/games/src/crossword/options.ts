import { z } from 'zod';
import { puzzleOptions } from '../puzzle/options';

export const options = puzzleOptions
  .extend({
    wordBank: z
      .boolean()
      .default(false)
      .describe('Lists the answers, in the order of the alphabet.'),
  })
  .meta({
    title: 'CrosswordInput',
    description:
      '`side` is written in the grid. In `dealtCards`, an entry is a row of the solved grid, from the left; a cell in no word is null.',
  });

export type Options = z.infer<typeof options>;
