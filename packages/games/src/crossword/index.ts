import { puzzleOf } from '../puzzle/puzzle';
import type { Content } from './content';
import { assess, deal, DEMANDS } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { verify } from './verify';

export const crossword = puzzleOf<Options, Content>(DEMANDS, {
  ...{ options, catalogue, name: say.name },
  ...{ assess, deal, verify, layOut },
});
