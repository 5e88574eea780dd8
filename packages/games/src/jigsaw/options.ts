import { z } from 'zod';
import { wholeNumber } from '../dealing/option-types';
import { say } from './messages';

export const FEWEST_PAIRS = 6;
export const MOST_PAIRS = 40;

export const options = z
  .object({
    piece: z
      .enum(['TRIANGLE', 'SQUARE'])
      .meta({ title: 'JigsawPiece', description: 'The shape of every piece.' })
      .optional()
      .describe('By default SQUARE for 12 or 24 pairs, which make a square, and else TRIANGLE.'),
    pairCount: wholeNumber(say.pairCount, FEWEST_PAIRS, MOST_PAIRS)
      .optional()
      .describe('6 to 40; by default every usable pair, up to 40.'),
    decoys: z
      .boolean()
      .default(false)
      .describe('Puts faces of unused cards, which match nothing, on the outer edges.'),
  })
  .meta({
    title: 'JigsawInput',
    description:
      'Pieces whose touching edges are a pair. In `dealtCards`, an entry is a piece, and its faces are its edges, clockwise; a blank edge is null.',
  });

export type Options = z.infer<typeof options>;

export type PieceKind = NonNullable<Options['piece']>;
