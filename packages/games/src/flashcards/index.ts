import type { Game } from '../game';
import { assess, deal } from './deal';
import { cardShape, design } from './draw';
import { options, type Options } from './options';
import { verify } from './verify';

export const flashcards: Game<Options> = {
  title: 'Flashcards',
  options,
  deal,
  verify,
  assess,
  cardShape,
  design,
};
