import type { Fix, Warning } from '@deckwright/deck';
import { dealGame, type DealInput, type GameDeal } from '../deal-game';
import { chosenRows, type Deck } from '../deck/deck';
import { rowsOfDecks, titleOfDecks } from '../deck/several-decks';
import { describeGame } from '../describe-game';
import { gameLimits, requireWithin } from '../limits';
import { at } from '../lists';
import { say as sayOfGames } from '../messages';
import { gameNamed, type GameInput, type GameName } from '../printables';
import { asRefusal, checksOfDecks, requireAll, warningsOfDecks, type Outcome } from './about-decks';
import { countsIn, largestCounts } from './counts';
import { say } from './messages';
import type { Pack, PackPart } from './pack';

export type PackDeck = Deck & { id: string };

export interface PackInput extends Omit<DealInput, 'deck'> {
  decks: readonly PackDeck[];
}

interface Lowered {
  name: string;
  count: number;
  asked: number;
}

/** The count that a way out lowers, where that is one that was asked for. */
function loweredBy({ input }: Fix, game: GameName, options: object): Lowered[] {
  const asked = new Map(countsIn(options));
  return countsIn((input.game as GameInput | undefined)?.[game] ?? {})
    .map(([name, count]) => ({ name, count, asked: asked.get(name) ?? 0 }))
    .filter(({ count, asked }) => count < asked);
}

/** A deck with fewer cards than a count asks for uses those that it has, and says so. */
function dealUpTo(input: DealInput, game: GameName, stream: string): GameDeal {
  try {
    return dealGame(input, stream);
  } catch (error) {
    const options = input.game[game] ?? {};
    const [lowered] = (asRefusal(error).details.fixes ?? []).flatMap((fix) =>
      loweredBy(fix, game, options),
    );
    if (!lowered) throw error;
    const { name, count, asked } = lowered;
    const deal = dealUpTo(
      { ...input, game: { [game]: { ...options, [name]: count } } },
      game,
      stream,
    );
    const message = say.fewerCards({ asked, count });
    const warning: Warning = { code: 'FEWER_CARDS', message, cardIds: [] };
    return { ...deal, warnings: [warning, ...deal.warnings] };
  }
}

/** With cards chosen, a deck has only its own, and is passed over if it has none. */
function withChosenCards({ decks, cardIds }: PackInput): { deck: PackDeck; cardIds?: string[] }[] {
  if (!cardIds) return decks.map((deck) => ({ deck }));
  const chosen = new Set(chosenRows(rowsOfDecks(decks), cardIds).map(({ id }) => id));
  return decks
    .map((deck) => ({
      deck,
      cardIds: deck.cards.map(({ id }) => id).filter((id) => chosen.has(id)),
    }))
    .filter(({ cardIds }) => cardIds.length > 0);
}

/** Deals and verifies a game from each deck. A Refusal names every deck that cannot make it. */
export function dealPack(input: PackInput): Pack {
  const { game } = describeGame(input.game, input.wording);
  let printed = 0;
  const parts = requireAll(
    withChosenCards(input).map(({ deck, cardIds }): Outcome<PackPart> => {
      const named = { deckId: deck.id, title: deck.title, cardIds };
      let deal: GameDeal;
      try {
        // With one stream, the right answers of every unit's test would lie in the same places.
        deal = dealUpTo({ ...input, deck, cardIds }, game, ` ${deck.id}`);
      } catch (error) {
        return { ...named, refusal: asRefusal(error) };
      }
      printed += gameNamed(game).entries(deal.content).cards.length * deal.sets;
      requireWithin(gameLimits.printedCards, printed, sayOfGames.tooManyCards);
      return { ...named, result: { deckId: deck.id, deal } };
    }),
  );
  const deals = parts.map(({ deal }) => deal);
  const { version, generatorVersion, seed, sets, options } = at(deals, 0);
  return {
    ...{ version, generatorVersion, seed, game, sets, parts },
    title: titleOfDecks(deals),
    options: { ...options, ...largestCounts(deals.map((deal) => deal.options)) },
    warnings: warningsOfDecks(deals),
    checks: checksOfDecks(deals),
  };
}
