import { asIssue } from '@deckwright/deck';
import { z } from 'zod';
import { backs, numberOfCards, sideChoice, wholeNumber } from '../dealing/option-types';
import { gameLimits } from '../limits';
import { say } from './messages';

export const USUAL_CLASS = 30;

export const wordedDefaults = { heading: say.letters() };

export const options = z
  .object({
    kind: z
      .enum(['BALL_75', 'BALL_90', 'WORDS'], asIssue(say.kind()))
      .meta({ title: 'BingoKind', description: 'Numbers, or the deck.' })
      .nonoptional()
      .describe('Only WORDS needs a deck.'),
    cardCount: numberOfCards(1).default(USUAL_CLASS).describe('30 by default.'),
    gridSize: wholeNumber(say.gridSize, 3, 5)
      .optional()
      .describe('For WORDS: 3 to 5; by default the largest with few ties.'),
    side: sideChoice.describe('For WORDS: the side on the cards.'),
    wordCount: wholeNumber(say.wordCount, 9)
      .optional()
      .describe('For WORDS: plays with at most so many, which the seed chooses; all by default.'),
    heading: z
      .string()
      .trim()
      .max(gameLimits.phraseLength, asIssue(say.longHeading({ most: gameLimits.phraseLength })))
      .default('')
      .describe('Over the grid; "BINGO" by default, and none if empty. 90-ball has none.'),
    slips: z
      .boolean()
      .default(true)
      .describe('Whether the call sheet is followed by slips to cut out; true by default.'),
    backs,
  })
  .meta({ title: 'BingoInput', description: 'Numbered cards, all different, and a call sheet.' });

export type Options = z.infer<typeof options>;
