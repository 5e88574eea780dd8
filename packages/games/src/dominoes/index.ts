import type { Game } from '../game';
import { assessChain, dealChain } from '../loop/deal';
import { chainOptions, type ChainOptions } from '../loop/options';
import { verifyChain } from '../loop/verify';
import { cardShape, design, drawKey } from './draw';

/** The same single loop as loop cards, drawn as two-ended tiles. */
export const dominoes: Game<ChainOptions> = {
  title: 'Dominoes',
  options: chainOptions,
  deal: (order, chance) => dealChain('dominoes', order, chance),
  verify: verifyChain,
  assess: (rows) => assessChain(rows, 'tile'),
  cardShape,
  design,
  drawKey,
};
