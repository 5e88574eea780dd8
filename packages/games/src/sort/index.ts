import { hasPatternedBacks } from '../dealing/option-types';
import { SHARED_SIDE } from '../deck/clashes';
import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import { entries, type Content } from './content';
import { assess, deal, suggest } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const sort: Printable<Options, Content> = {
  options,
  catalogue,
  name: say.name,
  traits: (given) => ({
    group: 'CARDS',
    hasBacks: hasPatternedBacks(given),
    heeds: ['fontSize', 'landscape'],
    canFill: true,
  }),
  clashRules: [SHARED_SIDE],
  assess,
  suggest,
  deal,
  verify,
  entries,
  rules: () => rulesOf(say, [say.ruleHeadings(), say.ruleMix(), say.ruleSort(), say.ruleFinish()]),
  layOut,
};
