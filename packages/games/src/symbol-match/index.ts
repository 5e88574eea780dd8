import { hasPatternedBacks } from '../dealing/option-types';
import { SHARED_SIDE } from '../deck/clashes';
import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import type { Content } from './content';
import { assess, deal } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { SYMBOLS_PER_CARD, symbolsNeeded } from './plane';
import { suggest } from './suggest';
import { verify } from './verify';

export const symbolMatch: Printable<Options, Content> = {
  options,
  catalogue,
  name: say.name,
  traits: (given) => ({
    questionSides: [],
    hasBacks: hasPatternedBacks(given),
    heeds: given.shape === 'SQUARE' ? ['landscape'] : [],
    sizes: SYMBOLS_PER_CARD.map((size) => ({ size, needs: symbolsNeeded(size) })),
  }),
  clashRules: [SHARED_SIDE],
  assess,
  suggest,
  deal,
  verify,
  entries: ({ cards }) => ({ cards, key: [] }),
  rules: ({ side }) =>
    rulesOf(say, [say.ruleStart(), say.ruleLook({ side }), say.ruleTake(), say.ruleWin()]),
  layOut,
};
