import { hasReadings, otherSide, SIDES, tellsAnswer, type Face, type Side } from '@deckwright/deck';
import { clashWithout } from './dealing/printed-parts';
import type { Suggestion } from './dealing/request';
import { SHARED_SIDE } from './deck/clashes';
import { rowsOfGames, type Decks, type Use } from './deck/several-decks';
import { largestCounts } from './pack/counts';
import { GAME_NAMES, gameNamed, type GameInput, type GameName } from './printables';

export interface GameSuggestion {
  game: GameName;
  /** Part of an input, as a fix has. */
  input: { game: GameInput; print: Suggestion<object>['print'] };
  /** The sides with hints that give an answer away, and that tell no cards apart in this game. */
  tellingHints: Side[];
}

const ALL_BUT = { front: { hints: 'BACK' }, back: { hints: 'FRONT' } } as const;

export interface Suggestions {
  games: GameSuggestion[];
  /** The most that one game has to choose from. */
  cardCount: number;
  hasHints: boolean;
  hasReadings: boolean;
}

/** The options on which the decks of a pack agree, and the largest of their counts. */
function sharedOptions(each: object[]): object {
  const [first = [], ...others] = each.map((options) => Object.entries<unknown>({ ...options }));
  const agreed = first.filter(([name, value]) =>
    others.every((other) => new Map(other).get(name) === value),
  );
  return { ...Object.fromEntries(agreed), ...largestCounts(each) };
}

/** The options that suit the decks, or their chosen cards, for each game, and what could be left off. */
export function suggestGames(decks: Decks, use: Use = {}): Suggestions {
  const pupils = use.pupils && use.pupils > 0 ? use.pupils : undefined;
  const each = rowsOfGames(decks, use);
  const rows = each.flat();
  const telling = SIDES.filter((side) =>
    rows.some((row) => tellsAnswer(row[side], row[otherSide(side)])),
  );
  // Games share their rules, so each is tried once.
  const rules = new Set([SHARED_SIDE, ...GAME_NAMES.flatMap((game) => gameNamed(game).clashRules)]);
  const needs = telling.map((side) => ({
    side,
    neededFor: [...rules].filter((rule) =>
      each.some((some) => clashWithout(some, ALL_BUT[side], [rule])),
    ),
  }));
  const games = GAME_NAMES.map((game) => {
    const { suggest, clashRules } = gameNamed(game);
    const suggested = each.map((some) => suggest?.(some, pupils) ?? {});
    const options = sharedOptions(suggested.map((one) => one.options ?? {}));
    // A pack has one size of card, which must suit all its cards.
    const print = (each.length === 1 ? suggested[0] : suggest?.(rows, pupils))?.print ?? {};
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
  return {
    games,
    cardCount: Math.max(...each.map((some) => some.length)),
    hasHints: anyFace(({ hint }) => hint !== ''),
    hasReadings: anyFace(hasReadings),
  };
}
