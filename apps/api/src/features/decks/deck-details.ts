import { asIssue, deckLimits, distinctTags, toSearchText, type Message } from '@deckwright/deck';
import { z } from 'zod';
import { nameSchema } from '../../platform/graphql/names';
import { titleKeyOf } from '../collections/title-key';
import { say } from './messages';

const language = z
  .string()
  .trim()
  .nullish()
  .transform((tag, check) => {
    try {
      return (tag && Intl.getCanonicalLocales(tag)[0]) || null;
    } catch {
      check.addIssue(asIssue(say.notALanguage({ tag: String(tag) })));
      return z.NEVER;
    }
  });

/** Everything about a deck that its editors set, apart from its cards. */
export const deckDetailsSchema = z.object({
  title: nameSchema(say.titleEmpty, say.titleTooLong, deckLimits.charactersInTitle),
  tags: z
    .array(nameSchema(say.tagEmpty, say.tagTooLong, deckLimits.charactersInTag))
    .max(deckLimits.tags, asIssue(say.tooManyTags({ most: deckLimits.tags })))
    .nullish()
    .transform((tags) => distinctTags(tags ?? [])),
  frontLanguage: language,
  backLanguage: language,
});

export type DeckDetails = z.output<typeof deckDetailsSchema>;

/** The details that hold one value, so that two changes to one cannot be merged. */
export const SINGLE_DETAILS = ['title', 'frontLanguage', 'backLanguage'] as const;
export type SingleDetail = (typeof SINGLE_DETAILS)[number];

export function detailsOf({ title, tags, frontLanguage, backLanguage }: DeckDetails): DeckDetails {
  return { title, tags: distinctTags(tags), frontLanguage, backLanguage };
}

export function detailColumns(
  details: DeckDetails,
): DeckDetails & { searchText: string; titleKey: string } {
  const { title, tags } = details;
  return { ...details, searchText: toSearchText(title, ...tags), titleKey: titleKeyOf(title) };
}

/** As the object of “someone changed …”. */
export function nameDetail(field: SingleDetail): Message {
  return say.changedDetail({ field });
}
