import type { Game } from '../game';
import { deal } from './deal';
import { assess } from './deal-words';
import { design } from './draw';
import { drawKey } from './draw-key';
import { options, type Options } from './options';
import { cardShape } from './plan';
import { verify } from './verify';

export const bingo: Game<Options> = {
  title: 'Bingo',
  options,
  needsNoDeck: ({ kind }) => kind !== 'WORDS',
  deal,
  verify,
  assess,
  cardShape,
  design,
  drawKey,
};
