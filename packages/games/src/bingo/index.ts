import type { Game } from '../game';
import { deal } from './deal';
import { assess } from './deal-words';
import { options, type Options } from './options';
import { verify } from './verify';

export const bingo: Game<Options> = {
  title: 'Bingo',
  options,
  needsNoDeck: ({ kind }) => kind !== 'WORDS',
  deal,
  verify,
  assess,
};
