import { Refusal, type Fix, type Message } from '@deckwright/deck';
import type { Supply } from '../deck/deck';
import { say } from './messages';

export function optionFix(label: Message, game: string, options: Record<string, unknown>): Fix {
  return { label, input: { game: { [game]: options } } };
}

export function cannotDeal(message: Message, fixes: Fix[] = []): Refusal {
  return new Refusal('BAD_USER_INPUT', message, fixes.length > 0 ? { fixes } : {});
}

export const FEWEST_PAIRS = 2;

/** How many pairs to deal: those asked for by `option`, or all that there are. */
export function pairsToDeal(
  available: number,
  supply: Supply,
  asked: number | undefined,
  game: string,
  option: string,
  least = FEWEST_PAIRS,
): number {
  if (available < least) {
    throw cannotDeal(say.tooFewPairs({ supply, least, available }));
  }
  if (asked === undefined || asked <= available) return asked ?? available;
  throw cannotDeal(say.fewerPairsThanAsked({ supply, asked, available, more: asked - available }), [
    optionFix(say.useAll({ available }), game, { [option]: available }),
  ]);
}
