import { z } from 'zod';
import { sideChoice, wholeNumber } from '../dealing/option-types';
import { say } from './messages';

export const options = z
  .object({
    side: sideChoice
      .unwrap()
      .optional()
      .describe(
        'The side to cut: by default FRONT, unless only the backs have sentences. With MIXED the seed chooses for each card.',
      ),
    sentenceCount: wholeNumber(say.sentenceCount, 1)
      .optional()
      .describe('Every usable sentence by default; the seed chooses fewer.'),
  })
  .meta({
    title: 'SentencesInput',
    description:
      'Sentences cut into word tiles. In `dealtCards`, an entry is a tile, and sentences follow one another as in the key.',
  });

export type Options = z.infer<typeof options>;
