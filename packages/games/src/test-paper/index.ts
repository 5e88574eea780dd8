import { worksheetOf } from '../worksheet/worksheet';
import type { Content } from './content';
import { assess, deal, suggest } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const testPaper = worksheetOf<Options, Content>({
  options,
  catalogue,
  name: say.name,
  assess,
  suggest,
  deal,
  verify,
  entries: ({ versions }) => ({
    cards: versions.flat(2).map(({ prompt, choices }) => [prompt, ...choices]),
    key: versions.flat(2).map(({ prompt, answers }) => [prompt, ...answers]),
  }),
  layOut,
});
