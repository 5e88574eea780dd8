import type { Chance } from '../dealing/chance';
import type { Dealt, Order } from '../game';
import { gameLimits, requireWithin } from '../limits';
import { dealNumbers } from './deal-numbers';
import { dealWords } from './deal-words';
import type { Options } from './options';

/** Each line of the key is a call: what the teacher says, then what the pupils cover. */
export function deal(order: Order<Options>, chance: Chance): Dealt<Options> {
  const { kind, cardCount } = order.options;
  requireWithin(gameLimits.bingoCards, cardCount, 'bingo cards', 'Print fewer at a time.');
  if (kind === 'WORDS') return dealWords(order, chance);
  return { ...dealNumbers(kind === 'BALL_75' ? 75 : 90, cardCount, chance), warnings: [] };
}
