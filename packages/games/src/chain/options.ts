import { asIssue } from '@deckwright/deck';
import { z } from 'zod';
import { backs, hasPatternedBacks, numberOfCards } from '../dealing/option-types';
import { FEWEST_PAIRS } from '../dealing/refusals';
import { gameLimits } from '../limits';
import type { Traits } from '../printable';
import { say } from './messages';

/** A few of the teacher's own words, on every card. */
export const phrase = z
  .string()
  .trim()
  .max(gameLimits.phraseLength, asIssue(say.longPhrase({ most: gameLimits.phraseLength })))
  .default('');

/** What loop cards and dominoes have in common. */
export const chainFields = {
  cardCount: numberOfCards(FEWEST_PAIRS)
    .optional()
    .describe('By default one for each usable pair, and one more from Start to Finish.'),
  startToFinish: z
    .boolean()
    .default(false)
    .describe('A line with two ends, in place of a loop. In `dealtCards`, each end is null.'),
  startLabel: phrase.describe('"Start" by default.'),
  finishLabel: phrase.describe('"Finish" by default.'),
  backs,
};

export const wordedEnds = { startLabel: say.startLabel(), finishLabel: say.finishLabel() };

export type ChainOptions = z.infer<z.ZodObject<typeof chainFields>>;

export function chainTraits(given: ChainOptions): Partial<Traits> {
  return { hasBacks: hasPatternedBacks(given), heeds: ['fontSize', 'landscape'], canFill: true };
}
