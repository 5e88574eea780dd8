import { hasReadings, otherSide, SIDES, tellsAnswer, type Face, type Side } from '@deckwright/deck';
import { clashWithout } from './dealing/printed-parts';
import type { Suggestion } from './dealing/request';
import { SHARED_SIDE } from './deck/clashes';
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
  const telling = SIDES.filter((side) =>
    rows.some((row) => tellsAnswer(row[side], row[otherSide(side)])),
  );
  // Games share their rules, so each is tried once.
  const rules = new Set([SHARED_SIDE, ...GAME_NAMES.flatMap((game) => gameNamed(game).clashRules)]);
  const needs = telling.map((side) => ({
    side,
    neededFor: [...rules].filter((rule) => clashWithout(rows, ALL_BUT[side], [rule])),
  }));
  const games = GAME_NAMES.map((game) => {
    const { suggest, clashRules } = gameNamed(game);
    const { options = {}, print = {} } =
      suggest?.(rows, pupils && pupils > 0 ? pupils : undefined) ?? {};
    return {
      game,
      input: { game: { [game]: options }, print },
      // A worksheet refuses no clash, but its clues need telling apart all the same.
      tellingHints: needs
        .filter(
          ({ neededFor }) => ![SHARED_SIDE, ...clashRules].some((rule) => neededFor.includes(rule)),
        )
        .map(({ side }) => side),
    };
  });
  const anyFace = (has: (face: Face) => boolean): boolean =>
    rows.some((row) => has(row.front) || has(row.back));
  return { games, hasHints: anyFace(({ hint }) => hint !== ''), hasReadings: anyFace(hasReadings) };
}
