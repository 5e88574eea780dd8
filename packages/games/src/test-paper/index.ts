import type { Printable } from '../printable';
import { WORKSHEET_TRAITS } from '../worksheet/lay-out-worksheet';
import { catalogue as worksheet } from '../worksheet/messages';
import type { Content } from './content';
import { assess, deal, suggest } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const testPaper: Printable<Options, Content> = {
  options,
  catalogue: { ...worksheet, ...catalogue },
  name: say.name,
  traits: () => WORKSHEET_TRAITS,
  clashRules: [],
  assess,
  suggest,
  deal,
  verify,
  entries: ({ versions }) => ({
    cards: versions.flat(2).map(({ prompt, choices }) => [prompt, ...choices]),
    key: versions.flat(2).map(({ prompt, answers }) => [prompt, ...answers]),
  }),
  layOut,
};
