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
import { chosenRows, rowsOf, type Deck } from './deck/deck';
import { describeGame } from './describe-game';
import { gameLimits, requireWithin } from './limits';
import { say } from './messages';
import { gameNamed, type GameInput, type GameName } from './printables';

export type GameDeal = Deal<GameName>;

export interface DealInput extends PrintedParts {
  /** Number bingo needs none. */
  deck: Deck | null;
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

/** Deals a game and verifies it. Throws a Refusal that says what to change when it cannot. */
export function dealGame(input: DealInput): GameDeal {
  const { deck, cardIds, wording } = input;
  const { game, name, options, needsDeck } = describeGame(input.game, wording);
  const seed = readSeed(input.seed);
  const sets = parseInput(setCount, input.sets ?? 1);
  requireWithin(gameLimits.sets, sets, say.tooManySets);
  if (!deck && needsDeck) throw cannotDeal(say.chooseDeck());

  const allRows = deck ? rowsOf(deck) : [];
  const rows = deck && cardIds ? chosenRows(allRows, cardIds) : allRows;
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
    () => printable.deal(request, { chance: new Chance(seed, game), idOf }),
  );
  const printed = printable.entries(content).cards.length * sets;
  requireWithin(gameLimits.printedCards, printed, say.tooManyCards);

  // What is checked is what is stored, and so what prints.
  const checks = printable.verify(content, faceFinder(faces), request);
  return {
    version: DEAL_VERSION,
    generatorVersion: GENERATOR_VERSION,
    title: deck?.title ?? wording(name),
    seed,
    game,
    options: { ...options, ...settled },
    sets,
    decks: deck && needsDeck ? [{ title: deck.title }] : [],
    faces,
    content,
    warnings: [...warnings],
    checks: sets > 1 ? [...checks, say.setsAreCopies({ sets })] : checks,
  };
}
