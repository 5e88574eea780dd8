import { parseInput, type Wording } from '@deckwright/deck';
import { Chance } from './dealing/chance';
import { DEAL_VERSION, GENERATOR_VERSION, type Deal } from './dealing/deal';
import { faceFinder, FaceList } from './dealing/face-list';
import { wholeNumber } from './dealing/option-types';
import { asPrinted, offeringHiddenParts, type PrintedParts } from './dealing/printed-parts';
import { cannotDeal } from './dealing/refusals';
import type { DealRequest } from './dealing/request';
import { readSeed } from './dealing/seed';
import type { ClashPolicy } from './deck/clashes';
import { chosenRows } from './deck/deck';
import {
  countedOnce,
  listOfDecks,
  rowsOfDecks,
  titleOfDecks,
  type Decks,
} from './deck/several-decks';
import { describeGame } from './describe-game';
import { gameLimits, requireWithin } from './limits';
import { say } from './messages';
import { gameNamed, type GameInput, type GameName } from './printables';

export type GameDeal = Deal<GameName>;

export interface DealInput extends PrintedParts {
  /** Several are played as one. Number bingo needs none. */
  deck: Decks | null;
  game: GameInput;
  seed: string;
  /** The language of the paper. */
  wording: Wording;
  /** KEEP by default, which every game but flashcards takes as REFUSE. */
  clashes?: ClashPolicy | null;
  /** Deals from these cards only. */
  cardIds?: readonly string[] | null;
  sets?: number | null;
}

const setCount = wholeNumber(say.setCount, 1);

export function readSets(given?: number | null): number {
  const sets = parseInput(setCount, given ?? 1);
  requireWithin(gameLimits.sets, sets, say.tooManySets);
  return sets;
}

/**
 * Deals a game and verifies it. Throws a Refusal that says what to change when it cannot.
 * Deals that share a seed shuffle differently where each has its own `stream`.
 */
export function dealGame(input: DealInput, stream = ''): GameDeal {
  const { deck, cardIds, wording } = input;
  const { game, name, options, needsDeck } = describeGame(input.game, wording);
  const seed = readSeed(input.seed);
  const sets = readSets(input.sets);
  if (!deck && needsDeck) throw cannotDeal(say.chooseDeck());

  const decks = listOfDecks(deck);
  const allRows = rowsOfDecks(decks);
  const chosen = deck && cardIds ? chosenRows(allRows, cardIds) : allRows;
  const rows = countedOnce(chosen);
  const repeats = needsDeck ? chosen.length - rows.length : 0;
  const request: DealRequest<object> = {
    rows: asPrinted(rows, input),
    supply: cardIds ? 'chosen' : 'deck',
    options,
    sets,
    clashes: input.clashes ?? 'KEEP',
  };
  const printable = gameNamed(game);
  const { faces, idOf } = new FaceList();
  const { content, settled, warnings } = offeringHiddenParts(
    input,
    rows,
    printable.clashRules,
    () => printable.deal(request, { chance: new Chance(seed, game + stream), idOf }),
  );
  const printed = printable.entries(content).cards.length * sets;
  requireWithin(gameLimits.printedCards, printed, say.tooManyCards);

  // What is checked is what is stored, and so what prints.
  const checks = printable.verify(content, faceFinder(faces), request);
  return {
    version: DEAL_VERSION,
    generatorVersion: GENERATOR_VERSION,
    title: deck ? titleOfDecks(decks) : wording(name),
    seed,
    game,
    options: { ...options, ...settled },
    sets,
    decks: needsDeck ? decks.map(({ title }) => ({ title })) : [],
    faces,
    content,
    warnings: [...warnings],
    checks: [
      ...checks,
      ...(repeats > 0 ? [say.countedOnce({ count: repeats })] : []),
      ...(sets > 1 ? [say.setsAreCopies({ sets })] : []),
    ],
  };
}
