import { hasReadings, SIDES, type Face, type Side } from '@deckwright/deck';
import { clashWithout } from './dealing/printed-parts';
import type { Suggestion } from './dealing/request';
import { givesAnswerAway } from './dealing/telling-hints';
import { rowsOf, type Deck } from './deck/deck';
import { GAME_NAMES, gameNamed, type GameInput, type GameName } from './printables';

export interface GameSuggestion {
  game: GameName;
  /** Part of an input, as a fix has. */
  input: { game: GameInput; print: Suggestion<object>['print'] };
  /** The sides with hints that give an answer away, and that tell no cards apart in this game. */
  tellingHints: Side[];
}

const ALL_BUT = { front: { hints: 'BACK' }, back: { hints: 'FRONT' } } as const;

/** The options that suit the deck, or its chosen cards, for each game, and what could be left off. */
export function suggestGames(
  deck: Deck,
  pupils?: number | null,
  cardIds?: readonly string[] | null,
): { games: GameSuggestion[]; hasHints: boolean; hasReadings: boolean } {
  const chosen = cardIds && new Set(cardIds);
  const rows = rowsOf(deck).filter((row) => chosen?.has(row.id) ?? true);
  const telling = SIDES.filter((side) => rows.some((row) => givesAnswerAway(row, side)));
  const games = GAME_NAMES.map((game) => {
    const { suggest, clashRules } = gameNamed(game);
    const { options = {}, print = {} } =
      suggest?.(rows, pupils && pupils > 0 ? pupils : undefined) ?? {};
    return {
      game,
      input: { game: { [game]: options }, print },
      tellingHints: telling.filter((side) => !clashWithout(rows, ALL_BUT[side], clashRules)),
    };
  });
  const anyFace = (has: (face: Face) => boolean): boolean =>
    rows.some((row) => has(row.front) || has(row.back));
  return { games, hasHints: anyFace(({ hint }) => hint !== ''), hasReadings: anyFace(hasReadings) };
}
