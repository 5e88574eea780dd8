import { SIDES, type Side } from '@deckwright/deck';
import type { Suggestion } from './dealing/request';
import { givesAnswerAway, needsHints } from './dealing/telling-hints';
import { rowsOf, type Deck } from './deck/deck';
import { GAME_NAMES, gameNamed, type GameInput, type GameName } from './printables';

export interface GameSuggestion {
  game: GameName;
  /** Part of an input, as a fix has. */
  input: { game: GameInput; print: Suggestion<object>['print'] };
  /** The sides with hints that give an answer away, and that the game can do without. */
  tellingHints: Side[];
}

/** The options that suit the deck, or its chosen cards, for each game. */
export function suggestGames(
  deck: Deck,
  pupils?: number | null,
  cardIds?: readonly string[] | null,
): GameSuggestion[] {
  const chosen = cardIds && new Set(cardIds);
  const rows = rowsOf(deck).filter((row) => chosen?.has(row.id) ?? true);
  const telling = SIDES.filter((side) => rows.some((row) => givesAnswerAway(row, side)));
  return GAME_NAMES.map((game) => {
    const { suggest, clashRules } = gameNamed(game);
    const { options = {}, print = {} } =
      suggest?.(rows, pupils && pupils > 0 ? pupils : undefined) ?? {};
    return {
      game,
      input: { game: { [game]: options }, print },
      tellingHints: telling.filter((side) => !needsHints(rows, side, clashRules)),
    };
  });
}
