import { applyChange, type Change, type Duplex, type GameInput, type PresetInput } from './input';
import type { Chosen } from './link';

/** The way that a printer flips is that printer's, so only folding is kept. */
export function presetOf(chosen: Chosen, game: GameInput): PresetInput {
  const { typeface, language, rulesCard, readings, clashes, feed, own = {} } = chosen;
  const duplex = feed.duplex === 'FOLD' ? feed.duplex : undefined;
  const shared: PresetInput = {
    ...{ game, readings, clashes },
    print: { paper: feed.paper, duplex, typeface, language, rulesCard },
  };
  return applyChange(shared, own);
}

/** What takes the place of the choices so far. `flip` is how the printer in use flips the paper. */
export function changeOf({ print, ...preset }: PresetInput, flip: Duplex): Change {
  const usual = { duplex: flip, typeface: null, language: null, rulesCard: null };
  return { readings: null, clashes: null, ...preset, print: { ...usual, ...print } };
}
