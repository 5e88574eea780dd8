import { z } from 'zod';
import { sideChoice } from '../dealing/option-types';

export const options = z
  .object({
    firstSide: sideChoice.describe(
      'The side in the left column: FRONT by default. With MIXED the seed turns each card.',
    ),
  })
  .meta({
    title: 'WordListInput',
    description: 'The deck as a table to learn from. In `dealtCards`, an entry is a line of it.',
  });

export type Options = z.infer<typeof options>;
