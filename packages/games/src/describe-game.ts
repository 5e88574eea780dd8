import { parseInput, SIDES, type Message, type Wording } from '@deckwright/deck';
import { cannotDeal } from './dealing/refusals';
import { say } from './messages';
import type { Traits } from './printable';
import { GAME_NAMES, gameNamed, type GameInput, type GameName } from './printables';

export interface GameDescription extends Traits {
  game: GameName;
  name: Message;
  /** Those given, with the defaults. */
  options: object;
  /** Whether it follows `rulesCard`. */
  hasRules: boolean;
}

const USUAL_TRAITS: Traits = {
  group: 'GAMES',
  needsDeck: true,
  isCut: true,
  sharesCuts: false,
  hasBacks: false,
  isShuffled: true,
  mayKeepClashes: false,
  heeds: [],
  canFill: false,
  takesLink: false,
  questionSides: SIDES,
  sizes: [],
};

/** All that is known of a game before it is dealt. Throws a Refusal for options that it cannot have. */
export function describeGame(input: GameInput, wording: Wording): GameDescription {
  const [game, ...others] = GAME_NAMES.filter((name) => input[name] != null);
  if (!game || others.length > 0)
    throw cannotDeal(say.chooseOneGame({ names: GAME_NAMES.join(', ') }));
  const printable = gameNamed(game);
  const worded = Object.entries<Message>({ ...printable.wordedDefaults }).map(([name, message]) => [
    name,
    wording(message),
  ]);
  const given = Object.entries(input[game] ?? {}).filter(([, value]) => value != null);
  const options = parseInput<object>(printable.options, Object.fromEntries([...worded, ...given]));
  const traits = printable.traits(options);
  return {
    ...USUAL_TRAITS,
    ...(traits.isCut === false && { group: 'WORKSHEETS' }),
    ...traits,
    game,
    name: printable.name(options),
    hasRules: printable.rules !== undefined,
    options,
  };
}
