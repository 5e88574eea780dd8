import { byEar, type Message } from '@deckwright/deck';
import { chainEntries, type Chain } from '../chain/content';
import { assessChain, dealChain, firstCount, suggestChain } from '../chain/deal';
import { catalogue as chainCatalogue } from '../chain/messages';
import { chainTraits } from '../chain/options';
import { verifyChain } from '../chain/verify';
import { FEWEST_PAIRS } from '../dealing/refusals';
import { oneToOne } from '../deck/clashes';
import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, wordedDefaults, type Options } from './options';

/** Every pupil holds a card. */
function summarise(pairs: number, pupils = firstCount(pairs)): Message {
  return pupils > pairs
    ? say.makesTooFew({ count: pairs, more: pupils - pairs })
    : say.makes({ count: Math.max(FEWEST_PAIRS, pupils) });
}

export const loop: Printable<Options, Chain> = {
  options,
  wordedDefaults,
  catalogue: { ...chainCatalogue, ...catalogue },
  name: say.name,
  traits: chainTraits,
  clashRules: [{ claims: oneToOne(byEar), fault: say.soundAlike }],
  assess: (rows, pupils) => assessChain(rows, byEar, (pairs) => summarise(pairs, pupils), pupils),
  // The size of a class is what the app asks for.
  suggest: (rows, pupils) => (pupils ? {} : suggestChain(rows, byEar)),
  deal: (request, dealer) => dealChain('loop', byEar, request, dealer),
  verify: (chain, faceAt, request) => verifyChain(chain, faceAt, byEar, request),
  entries: chainEntries,
  rules: ({ startToFinish }) =>
    rulesOf(say, [
      say.ruleShare(),
      say.ruleStart(),
      say.ruleAnswer(),
      startToFinish ? say.ruleLineEnd() : say.ruleLoopEnd(),
    ]),
  layOut,
};
