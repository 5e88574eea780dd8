import type { Message, Sense } from '@deckwright/deck';
import { cannotDeal, FEWEST_PAIRS, optionFix, pairsToDeal } from '../dealing/refusals';
import type { Assessment, Dealer, DealRequest, Dealt, Suggestion } from '../dealing/request';
import { oneToOne, type ClashPolicy } from '../deck/clashes';
import type { Row } from '../deck/deck';
import { equalNumberWarnings } from '../deck/equal-numbers';
import { Selection } from '../deck/selection';
import { at } from '../lists';
import type { Chain } from './content';
import { say } from './messages';
import type { ChainOptions } from './options';

function select(rows: readonly Row[], sense: Sense, clashes: ClashPolicy): Selection {
  return new Selection(rows).having('front', 'back').withoutClashes(oneToOne(sense), clashes);
}

/** A line has one card more than it has pairs. */
function pairsInLine(
  game: string,
  available: number,
  { supply, options }: DealRequest<ChainOptions>,
): number {
  const pairs = pairsToDeal(available, supply, undefined, game, 'cardCount');
  const most = pairs + 1;
  const asked = options.cardCount ?? most;
  if (asked <= most) return asked - 1;
  throw cannotDeal(say.fewerCardsThanAsked({ asked, pairs, most }), [
    optionFix(say.useAllCards({ most }), game, { cardCount: most }),
  ]);
}

export function dealChain(
  game: string,
  sense: Sense,
  request: DealRequest<ChainOptions>,
  { chance, idOf }: Dealer,
): Dealt<ChainOptions, Chain> {
  const { rows, supply, options, clashes } = request;
  const { rows: usable, warnings } = select(rows, sense, clashes);
  const pairs = options.startToFinish
    ? pairsInLine(game, usable.length, request)
    : pairsToDeal(usable.length, supply, options.cardCount, game, 'cardCount');
  const chain = chance.sample(usable, pairs);
  // A line is a loop through one more pair, which has no faces.
  const stops = options.startToFinish ? [...chain, null] : chain;
  const played = stops.map((row, index) => ({
    answer: stops.at(index - 1)?.back,
    question: row?.front,
  }));
  const cards = [at(played, 0), ...chance.shuffled(played.slice(1))].map(
    ({ answer, question }) => ({
      answer: answer ? idOf(answer) : null,
      question: question ? idOf(question) : null,
    }),
  );
  const turns = chain.map((row) => ({ question: idOf(row.front), answer: idOf(row.back) }));
  const piles = [chain.map((row) => row.back), chain.map((row) => row.front)];
  return {
    content: { cards, turns },
    settled: { cardCount: cards.length },
    warnings: [...warnings, ...equalNumberWarnings(piles)],
  };
}

/** `summarise` speaks of pairs enough for a loop, and `wanted` is how many a first game should have. */
export function assessChain(
  rows: readonly Row[],
  sense: Sense,
  summarise: (pairs: number) => Message,
  wanted = FEWEST_PAIRS,
): Assessment {
  const pairs = select(rows, sense, 'REFUSE').rows.length;
  if (pairs >= FEWEST_PAIRS) return { ready: true, summary: summarise(pairs) };
  return {
    ready: false,
    summary: say.needsPairs({ more: Math.max(FEWEST_PAIRS, wanted) - pairs }),
  };
}

/** The app starts with all of a list that is no longer than this. */
const MOST_USED_WHOLE = 40;
/** A large class, or three sheets of dominoes. */
const FIRST_COUNT = 30;

export const firstCount = (pairs: number): number =>
  pairs > MOST_USED_WHOLE ? FIRST_COUNT : pairs;

export function suggestChain(rows: readonly Row[], sense: Sense): Suggestion<ChainOptions> {
  const pairs = select(rows, sense, 'LEAVE_OUT').rows.length;
  return firstCount(pairs) < pairs ? { options: { cardCount: firstCount(pairs) } } : {};
}
