import { hasPatternedBacks } from '../dealing/option-types';
import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import { entries, type Content } from './content';
import { deal } from './deal';
import { assess, clashRules, suggest } from './deal-words';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, wordedDefaults, type Options } from './options';
import { GRID_SIZES } from './ties';
import { verify } from './verify';

export const bingo: Printable<Options, Content> = {
  options,
  wordedDefaults,
  catalogue,
  name: ({ kind = 'WORDS' }) => say.name({ kind }),
  traits: (given) => ({
    needsDeck: given.kind === 'WORDS',
    hasBacks: hasPatternedBacks(given),
    heeds: ['fontSize', 'landscape'],
    sizes: given.kind === 'WORDS' ? GRID_SIZES.map((size) => ({ size, needs: size * size })) : [],
  }),
  clashRules,
  warningCodes: ['MANY_TIES', 'MANY_CALLS'],
  assess,
  suggest,
  deal,
  verify,
  entries,
  rules: ({ kind }) =>
    rulesOf(say, [say.ruleShare({ kind }), say.ruleCall(), say.ruleCover({ kind }), say.ruleWin()]),
  layOut,
};
