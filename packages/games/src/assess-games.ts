import { Refusal } from '@deckwright/deck';
import type { Assessment } from './dealing/request';
import type { Row } from './deck/deck';
import { rowsOfGames, type Decks, type Use } from './deck/several-decks';
import { at } from './lists';
import { say } from './messages';
import { say as sayOfPack } from './pack/messages';
import { GAME_NAMES, gameNamed, type GameName } from './printables';

export interface GameAssessment extends Assessment {
  game: GameName;
  /** Whether it is a clash that stands in the way. */
  hasClash: boolean;
}

function assess(game: GameName, rows: readonly Row[], pupils?: number): GameAssessment {
  try {
    return { game, hasClash: false, ...gameNamed(game).assess(rows, pupils) };
  } catch (error) {
    if (!(error instanceof Refusal && Array.isArray(error.details.cardIds))) throw error;
    const summary = say.cardsClash({ count: error.details.cardIds.length });
    return { game, hasClash: true, ready: false, summary };
  }
}

function assessPack(game: GameName, each: GameAssessment[]): GameAssessment {
  const unready = each.filter(({ ready }) => !ready);
  const [count, all] = [unready.length, each.length];
  if (count === 0) {
    return { game, hasClash: false, ready: true, summary: sayOfPack.makes({ count: all }) };
  }
  const hasClash = unready.every((one) => one.hasClash);
  const summary = count === all ? at(unready, 0).summary : sayOfPack.someCannot({ count, all });
  return { game, hasClash, ready: false, summary };
}

/** What the decks, or their chosen cards, make of each game as the app starts it. Bingo here is word bingo. */
export function assessGames(decks: Decks, use: Use = {}): GameAssessment[] {
  const games = rowsOfGames(decks, use);
  const pupils = use.pupils && use.pupils > 0 ? use.pupils : undefined;
  return GAME_NAMES.map((game) => {
    const each = games.map((rows) => assess(game, rows, pupils));
    return each.length === 1 ? at(each, 0) : assessPack(game, each);
  });
}
