import { z } from 'zod';
import { chainFields, phrase, wordedEnds } from '../chain/options';
import { say } from './messages';

export const wordedDefaults = {
  answerPhrase: say.answerPhrase(),
  questionPhrase: say.questionPhrase(),
  ...wordedEnds,
};

export const options = z
  .object({
    ...chainFields,
    answerPhrase: phrase.describe('"I have…" by default.'),
    questionPhrase: phrase.describe('"Who has…?" by default.'),
  })
  .meta({ title: 'LoopInput', description: 'One loop or line of "I have… Who has…?" cards.' });

export type Options = z.infer<typeof options>;
