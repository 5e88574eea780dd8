import { z } from 'zod';
import { backs, wholeNumber } from '../dealing/option-types';
import { FEWEST_PAIRS } from '../dealing/refusals';
import { gameLimits } from '../limits';

/** What loop cards and dominoes have in common. */
export const chainOptions = z.object({
  /** One card for every usable pair, unless given. */
  cardCount: wholeNumber('The number of cards', FEWEST_PAIRS).optional(),
  backs,
});

const phrase = z
  .string()
  .trim()
  .max(gameLimits.phraseLength, `Keep each phrase to ${gameLimits.phraseLength} characters.`);

export const options = chainOptions.extend({
  answerPhrase: phrase.default('I have…'),
  questionPhrase: phrase.default('Who has…?'),
  startLabel: phrase.default('Start'),
});

export type ChainOptions = z.infer<typeof chainOptions>;
export type Options = z.infer<typeof options>;
