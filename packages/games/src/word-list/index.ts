import { worksheetOf } from '../worksheet/worksheet';
import type { Content } from './content';
import { assess, deal } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const wordList = worksheetOf<Options, Content>({
  options,
  catalogue,
  name: say.name,
  traits: ({ firstSide }) => ({ isShuffled: firstSide === 'MIXED' }),
  assess,
  deal,
  verify,
  entries: ({ lines }) => ({ cards: lines, key: [] }),
  layOut,
});
