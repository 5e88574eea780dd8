import type { Printable, Traits } from '../printable';
import { catalogue } from './messages';

/** What a worksheet has of its own. */
export type WorksheetParts<Options, Content> = Omit<
  Printable<Options, Content>,
  'traits' | 'clashRules' | 'rules'
> &
  Partial<Pick<Printable<Options, Content>, 'traits'>>;

/** Each takes the hints that would give an answer away off by itself, card by card. */
const TRAITS: Partial<Traits> = {
  isCut: false,
  heeds: ['fontSize'],
  takesLink: true,
  questionSides: [],
};

/** A printable that is handed out whole, and refuses no clash. */
export function worksheetOf<Options, Content>(
  own: WorksheetParts<Options, Content>,
): Printable<Options, Content> {
  return {
    ...own,
    catalogue: { ...catalogue, ...own.catalogue },
    traits: (options) => ({ ...TRAITS, ...own.traits?.(options) }),
    clashRules: [],
  };
}
