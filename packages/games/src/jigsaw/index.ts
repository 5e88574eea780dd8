import { rulesOf } from '../drawing/rules';
import type { Printable } from '../printable';
import { entries, type Content } from './content';
import { assess, deal, SAME_EDGES, suggest } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const jigsaw: Printable<Options, Content> = {
  options,
  catalogue,
  name: say.name,
  traits: () => ({ sharesCuts: true, heeds: ['fontSize'] }),
  clashRules: [SAME_EDGES],
  warningCodes: ['NO_DECOYS'],
  assess,
  suggest,
  deal,
  verify,
  entries,
  rules: ({ decoys }) =>
    rulesOf(say, [
      say.ruleLayOut(),
      say.ruleMatch(),
      say.ruleOutside({ decoys: decoys ? 'yes' : 'no' }),
      say.ruleFinish(),
    ]),
  layOut,
};
