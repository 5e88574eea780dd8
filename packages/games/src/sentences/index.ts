import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import { entries, type Content } from './content';
import { assess, deal, suggest } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const sentences: Printable<Options, Content> = {
  options,
  catalogue,
  name: say.name,
  traits: () => ({
    group: 'CARDS',
    sharesCuts: true,
    heeds: ['fontSize', 'landscape'],
    canFill: true,
    // Only the key has hints.
    questionSides: [],
  }),
  clashRules: [],
  assess,
  suggest,
  deal,
  verify,
  entries,
  rules: () => rulesOf(say, [say.ruleGather(), say.ruleOrder(), say.ruleRead(), say.ruleNext()]),
  layOut,
};
