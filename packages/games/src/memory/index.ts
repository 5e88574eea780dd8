import { hasPatternedBacks } from '../dealing/option-types';
import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import type { Content } from './content';
import { assess, deal, MIXED_TILES, suggest } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const memory: Printable<Options, Content> = {
  options,
  catalogue,
  name: say.name,
  traits: (given) => ({
    hasBacks: hasPatternedBacks(given),
    heeds: ['style', 'fontSize', 'landscape'],
    canFill: true,
  }),
  clashRules: [MIXED_TILES],
  assess,
  suggest,
  deal,
  verify,
  entries: ({ tiles, pairs }) => ({ cards: tiles.map(({ face }) => [face]), key: pairs }),
  rules: ({ backs }) =>
    rulesOf(say, [say.ruleLayOut(), say.ruleTurn({ backs }), say.rulePair(), say.ruleWin()]),
  layOut,
};
