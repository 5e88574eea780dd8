import { z } from 'zod';
import { sideChoice, wholeNumber } from '../dealing/option-types';
import { gameLimits } from '../limits';
import { say } from './messages';

export const MOST_QUESTIONS = gameLimits.testQuestions;

export const options = z
  .object({
    kind: z
      .enum(['WRITE', 'CHOOSE', 'MATCH'])
      .meta({
        title: 'TestKind',
        description:
          'WRITE has a line for the answer, CHOOSE four choices, and MATCH two columns to join.',
      })
      .default('WRITE')
      .describe('WRITE by default.'),
    ask: sideChoice
      .unwrap()
      .optional()
      .describe(
        'The side that is shown. FRONT by default, or BACK where few backs can be written.',
      ),
    questionCount: wholeNumber(say.questionCount, 1, MOST_QUESTIONS)
      .optional()
      .describe(`Every question by default, up to ${MOST_QUESTIONS}. The seed chooses which.`),
    versions: wholeNumber(say.versionCount, 1, gameLimits.testVersions)
      .default(1)
      .describe('The same questions in different orders, marked A, B, C; 1 by default.'),
  })
  .meta({
    title: 'TestInput',
    description:
      'In `dealtCards`, an entry is a question: its prompt, then any choices in printed order. Versions follow one another.',
  });

export type Options = z.infer<typeof options>;

export type Kind = Options['kind'];
