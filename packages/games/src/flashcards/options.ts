import { z } from 'zod';
import { sideChoice } from '../dealing/option-types';

export const options = z
  .object({
    shuffle: z.boolean().default(false).describe('Otherwise they print in deck order.'),
    firstSide: sideChoice.describe('The side on the front of the printed card.'),
    layout: z
      .enum(['TWO_SIDED', 'ONE_SIDE', 'TOGETHER'])
      .meta({ title: 'FlashcardLayout', description: 'Where the faces of a card print.' })
      .default('TWO_SIDED')
      .describe(
        'ONE_SIDE prints only `firstSide`. TOGETHER prints both faces on one side, as for a wall.',
      ),
    cornerLabel: z
      .boolean()
      .default(false)
      .describe("Prints the card's number in the deck, and the deck's title, in a corner."),
  })
  .meta({ title: 'FlashcardsInput', description: 'A printed card for each card of the deck.' });

export type Options = z.infer<typeof options>;
