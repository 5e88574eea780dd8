import { ArgsType, Field, ID } from 'type-graphql';
import { PageArgs } from '../../platform/graphql/connection';
import { defineEnum } from '../../platform/graphql/enum';

const ORDERS = ['UPDATED', 'TITLE'] as const;
const DeckOrder = defineEnum(
  'DeckOrder',
  'UPDATED puts the last changed first. TITLE puts Unit 2 before Unit 10, and ignores case, accents and punctuation.',
  ORDERS,
);

@ArgsType()
export class DeckListArgs extends PageArgs {
  @Field(() => DeckOrder, {
    nullable: true,
    description: 'Without it, a search puts the best title first, and any other list is UPDATED.',
  })
  orderBy?: (typeof ORDERS)[number] | null;

  @Field(() => Date, { nullable: true, description: 'Only decks changed at this time or later.' })
  updatedSince?: Date | null;

  @Field(() => String, { nullable: true, description: 'Words that must all occur in the deck.' })
  search?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only decks in this collection.' })
  collectionId?: string | null;

  @Field(() => [ID], { nullable: true, description: 'Only decks in one of these collections.' })
  collectionIds?: string[] | null;

  @Field(() => ID, { nullable: true, description: 'Only decks that this school owns.' })
  schoolId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only decks that this person made.' })
  authorId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Only decks with this tag, in any letter case.',
  })
  tag?: string | null;

  @Field(() => String, { nullable: true, description: 'Only decks with this language on a side.' })
  language?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Only decks in no collection.' })
  privateOnly?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Only decks that the viewer may change.' })
  editableOnly?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Only decks that a colleague changed last.',
  })
  editedByOthers?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'The bin, instead of the library.' })
  binned?: boolean | null;
}
