import type { ChosenInput } from './choices';
import type { Deck } from './deck';
import { startOf, type AnyForm } from './game-form';
import { applyChange, type Change } from './input';
import type { Chosen } from './link';
import { offsetsOf } from './offsets';
import type { Printer } from './queries';

export interface Setting {
  deck: Deck | null;
  cardCount: number;
  game: AnyForm;
  mayKeepClashes: boolean;
  printer: Printer | null;
  suggested: Change;
  /** Of the printed words, unless one is chosen. */
  language?: string;
}

/** What is chosen, as the API takes it. */
export function inputOf(
  chosen: Chosen,
  { deck, cardCount, game, mayKeepClashes, printer, suggested, language }: Setting,
): ChosenInput {
  const {
    seed,
    cardIds,
    typeface,
    readings,
    rulesCard,
    feed,
    own = {},
    mend,
    pupils = null,
  } = chosen;
  // A printer flips the way that it was measured, unless another way was chosen for that printer.
  const isSettled = feed.duplex === 'FOLD' || feed.printerId === printer?.id;
  const duplex = isSettled ? feed.duplex : (printer?.duplex ?? feed.duplex);
  const usual: ChosenInput = {
    ...{ deckIds: deck?.ids, eachDeck: deck?.eachDeck, seed, cardIds, readings },
    clashes: mayKeepClashes ? undefined : chosen.clashes,
    game: startOf(game, { hasDeck: deck !== null, cardCount, pupils }),
    print: {
      paper: feed.paper,
      duplex,
      typeface,
      rulesCard,
      language: chosen.language ?? language,
      ...offsetsOf(printer, duplex),
    },
  };
  // A text size that the teacher chose would count for nothing on a card that is filled.
  const ownSize = own.print?.fontSize ? { print: { fillCard: null } } : {};
  const input = [suggested, ownSize, own].reduce<ChosenInput>(applyChange, usual);
  return mend?.cardCount === cardCount ? applyChange(input, { game: mend.game }) : input;
}
