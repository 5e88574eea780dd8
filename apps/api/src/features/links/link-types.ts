import type { Message } from '@deckwright/deck';
import { Field, ID, ObjectType, registerEnumType } from 'type-graphql';
import { JobFileKind } from '../../generated/prisma/enums';
import { MessageField } from '../../platform/graphql/message-field';
import { Face } from '../cards/card-types';

registerEnumType(JobFileKind, {
  name: 'PrintFile',
  description: 'One of the two files of a print.',
  valuesConfig: {
    CARDS: { description: 'The cards or sheets.' },
    KEY: { description: 'The answer key or call sheet.' },
  },
});

@ObjectType({ description: 'Opens one deck to whoever holds it, with no account.' })
export class DeckLink {
  @Field(() => ID, { description: 'For `deckLinkRevoke`. It does not open the deck.' })
  id!: string;

  @Field(() => String, { description: 'The secret, for `linkedDeck`.' })
  token!: string;

  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => Date, { nullable: true, description: 'When it ends, if it does.' })
  expiresAt!: Date | null;

  @Field(() => ID, { description: 'The deck that it opens.' })
  deckId!: string;

  creatorId!: string;
}

@ObjectType({ description: 'A file of a finished print, which a link hands out.' })
export class LinkedPrint {
  @Field(() => ID, { description: 'The print.' })
  jobId!: string;

  @Field(() => JobFileKind, { name: 'file', description: 'Which of its files.' })
  kind!: JobFileKind;

  @MessageField({ description: 'Such as “Animals - bingo”.' })
  name!: Message;

  @Field(() => String, { description: 'A path on this server that needs no account.' })
  url!: string;

  linkId!: string;
}

@ObjectType({ description: 'A card, as a link shows it.' })
export class LinkedCard {
  @Field(() => ID, { description: 'Stays the same when the card is edited.' })
  id!: string;

  @Field(() => Face, { description: 'The word or question.' })
  front!: Face;

  @Field(() => Face, { description: 'The meaning or answer.' })
  back!: Face;
}

@ObjectType({
  description:
    'All that a link shows of a deck. It leads to no person, school, history or other deck.',
})
export class LinkedDeck {
  @Field(() => String, { description: 'As it is now.' })
  title!: string;

  @Field(() => String, { nullable: true, description: 'BCP 47.' })
  frontLanguage!: string | null;

  @Field(() => String, { nullable: true, description: 'BCP 47.' })
  backLanguage!: string | null;

  @Field(() => [LinkedCard], { description: 'In order. Their pictures need no account.' })
  cards!: LinkedCard[];
}
