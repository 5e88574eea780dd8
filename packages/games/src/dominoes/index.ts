import { bySight } from '@deckwright/deck';
import { chainEntries, type Chain } from '../chain/content';
import { assessChain, dealChain, firstCount, suggestChain } from '../chain/deal';
import { catalogue as chainCatalogue } from '../chain/messages';
import { chainTraits, wordedEnds } from '../chain/options';
import { verifyChain } from '../chain/verify';
import { SHARED_SIDE } from '../deck/clashes';
import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';

/** The same single loop as loop cards, drawn as two-ended tiles. */
export const dominoes: Printable<Options, Chain> = {
  options,
  wordedDefaults: wordedEnds,
  catalogue: { ...chainCatalogue, ...catalogue },
  name: say.name,
  traits: chainTraits,
  clashRules: [SHARED_SIDE],
  assess: (rows) => assessChain(rows, bySight, (pairs) => say.makes({ count: firstCount(pairs) })),
  suggest: (rows) => suggestChain(rows, bySight),
  deal: (request, dealer) => dealChain('dominoes', bySight, request, dealer),
  verify: (chain, faceAt, request) => verifyChain(chain, faceAt, bySight, request),
  entries: chainEntries,
  rules: ({ startToFinish }) =>
    rulesOf(say, [
      startToFinish ? say.ruleLineStart() : say.ruleLoopStart(),
      say.ruleMatch(),
      say.rulePass(),
      startToFinish ? say.ruleLineEnd() : say.ruleLoopEnd(),
    ]),
  layOut,
};
