import { z } from 'zod';
import { backs, sideChoice } from '../dealing/option-types';

export const options = z
  .object({
    headings: sideChoice
      .unwrap()
      .default('BACK')
      .describe(
        'The side that names the groups: BACK by default. MIXED takes whichever side does.',
      ),
    backs,
  })
  .meta({
    title: 'SortInput',
    description:
      'Cards to sort under headings. In `dealtCards`, the headings come first, and a line of the key is a heading and its cards.',
  });

export type Options = z.infer<typeof options>;
