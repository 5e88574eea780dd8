import { SIDES_CHOSEN } from '../dealing/option-types';
import { SHARED_SIDE } from '../deck/clashes';
import type { Printable } from '../printable';
import { facesOf, type Content } from './content';
import { assess, deal } from './deal';
import { layOut } from './draw';
import { catalogue, say } from './messages';
import { options, type Options } from './options';
import { suggest } from './suggest';
import { verify } from './verify';

export const flashcards: Printable<Options, Content> = {
  options,
  catalogue,
  name: say.name,
  traits: ({ shuffle, firstSide, layout }) => ({
    group: 'CARDS',
    hasBacks: layout === 'TWO_SIDED',
    isShuffled: shuffle || firstSide === 'MIXED',
    mayKeepClashes: true,
    heeds: ['style', 'fontSize', 'landscape'],
    canFill: true,
    takesLink: true,
    questionSides: layout === 'TOGETHER' ? [] : SIDES_CHOSEN[firstSide],
  }),
  clashRules: [SHARED_SIDE],
  assess,
  suggest,
  deal,
  verify,
  entries: ({ cards }) => ({ cards: cards.map(facesOf), key: [] }),
  layOut,
};
