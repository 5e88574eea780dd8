import type { Printable } from '../printable';
import { catalogue as puzzle } from '../puzzle/messages';
import { WORKSHEET_TRAITS } from '../worksheet/lay-out-worksheet';
import { catalogue as worksheet } from '../worksheet/messages';
import type { Content } from './content';
import { assess, deal, suggest } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const wordSearch: Printable<Options, Content> = {
  options,
  catalogue: { ...worksheet, ...puzzle, ...catalogue },
  name: say.name,
  traits: () => WORKSHEET_TRAITS,
  clashRules: [],
  assess,
  suggest,
  deal,
  verify,
  entries: ({ grid, words }) => ({ cards: grid, key: words.map(({ face, clue }) => [face, clue]) }),
  layOut,
};
