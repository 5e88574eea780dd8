import type { Game } from '../game';
import { assessChain, dealChain } from './deal';
import { cardShape, design, drawKey } from './draw';
import { options, type Options } from './options';
import { verifyChain } from './verify';

export const loop: Game<Options> = {
  title: 'Loop cards',
  options,
  deal: (order, chance) => dealChain('loop', order, chance),
  verify: verifyChain,
  assess: (rows, pupils) => assessChain(rows, 'card', pupils),
  cardShape,
  design,
  drawKey,
};
