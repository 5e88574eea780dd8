import type { Message, Side } from '@deckwright/deck';
import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { defineEnum } from '../../platform/graphql/enum';
import { MessageField } from '../../platform/graphql/message-field';
import { PictureNotes } from '../cards/card-types';
import { Picture } from '../uploads/picture-type';

const SOURCES = ['DECK', 'DRAWING', 'ARASAAC'] as const;
const PictureSource = defineEnum('PictureSource', 'Where a picture was found.', SOURCES);

const OUTCOMES = ['NOT_ASKED', 'ANSWERED', 'FAILED', 'TOO_SLOW'] as const;
export type ArasaacOutcome = (typeof OUTCOMES)[number];
const ArasaacOutcomeType = defineEnum(
  'ArasaacOutcome',
  'How asking ARASAAC went. After a failure, some pictograms may be missing.',
  OUTCOMES,
);

@InputType({ description: 'The plain text of a card, saved or not.' })
export class CardWordsInput implements Record<Side, string> {
  @Field(() => String, { defaultValue: '', description: 'The word or question.' })
  front!: string;

  @Field(() => String, { defaultValue: '', description: 'The meaning or answer.' })
  back!: string;
}

@InputType({ description: 'What is known of the cards that pictures are wanted for.' })
export class PictureWishInput {
  @Field(() => String, { nullable: true, description: 'Guessed from the words if left out.' })
  frontLanguage?: string | null;

  @Field(() => String, { nullable: true, description: 'Guessed from the words if left out.' })
  backLanguage?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'The picture is for the front, not the back.',
  })
  isForFront!: boolean;

  @Field(() => Boolean, {
    defaultValue: true,
    description: 'False keeps the words from ARASAAC even where it is on.',
  })
  mayAskArasaac!: boolean;
}

@ObjectType({ description: 'A picture that could go on a card.' })
export class FoundPicture {
  @Field(() => ID, { description: 'For `foundPicturesStore`, unless it has a `picture`.' })
  key!: string;

  @Field(() => PictureSource, { description: 'Where it was found.' })
  source!: (typeof SOURCES)[number];

  @Field(() => String, { nullable: true, description: 'Of the deck that it was found in.' })
  deckTitle?: string;

  @Field(() => String, { description: 'A small copy: a path on this server, or a data URL.' })
  previewUrl!: string;

  @Field(() => Picture, { nullable: true, description: 'Where it is stored already.' })
  picture?: Picture | null;

  @Field(() => PictureNotes, { description: 'To give the face with the picture.' })
  notes!: PictureNotes;
}

@ObjectType({ description: 'What a search for pictures came to.' })
export class FoundPictures {
  @Field(() => [FoundPicture], {
    nullable: 'items',
    description: 'In order. Among proposals, null stands for a card that has none.',
  })
  pictures!: (FoundPicture | null)[];

  @Field(() => ArasaacOutcomeType, { description: 'Whether pictograms may be missing.' })
  arasaac!: ArasaacOutcome;
}

@ObjectType({ description: 'A found picture once it is stored, or else its problem.' })
export class StoredFind {
  @Field(() => ID, { description: 'As it was given.' })
  key!: string;

  @Field(() => Picture, {
    nullable: true,
    description: 'It counts as an upload until a deck holds it.',
  })
  picture?: Picture;

  @MessageField({ nullable: true, description: 'Why it was not stored.' })
  problem?: Message;
}

@ObjectType({ description: 'What storing found pictures came to.' })
export class StoredFinds {
  @Field(() => [StoredFind], { description: 'One for each different key.' })
  finds!: StoredFind[];

  @Field(() => ArasaacOutcomeType, { description: 'Whether it is worth sending more pictograms.' })
  arasaac!: ArasaacOutcome;
}

@ObjectType({ description: 'An emoji that prints as a drawing.' })
export class Emoji {
  @Field(() => String, { description: 'To put in the text of a face.' })
  text!: string;

  @Field(() => String, { description: 'In the language of the request.' })
  name!: string;
}
