import type { Game } from '../game';
import { assess, deal } from './deal';
import { cardShape, design, drawKey } from './draw';
import { options, type Options } from './options';
import { verify } from './verify';

export const memory: Game<Options> = {
  title: 'Memory',
  options,
  deal,
  verify,
  assess,
  cardShape,
  design,
  drawKey,
};
