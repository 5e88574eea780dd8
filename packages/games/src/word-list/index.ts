import type { Printable } from '../printable';
import { WORKSHEET_TRAITS } from '../worksheet/lay-out-worksheet';
import { catalogue as worksheet } from '../worksheet/messages';
import type { Content } from './content';
import { assess, deal } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const wordList: Printable<Options, Content> = {
  options,
  catalogue: { ...worksheet, ...catalogue },
  name: say.name,
  traits: ({ firstSide }) => ({ ...WORKSHEET_TRAITS, isShuffled: firstSide === 'MIXED' }),
  clashRules: [],
  assess,
  deal,
  verify,
  entries: ({ lines }) => ({ cards: lines, key: [] }),
  layOut,
};
