import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { connectionType } from '../../platform/graphql/connection';
import { Deck } from '../decks/deck-type';
import type { Picture } from '../uploads/picture-type';
import type { StoredFace } from './card-state';

@ObjectType({ description: 'What a face says of its picture. Either may be empty.' })
export class PictureNotes {
  @Field(() => String, { description: 'For someone who cannot see the picture.' })
  description!: string;

  @Field(() => String, { description: 'Its maker and licence, which every print carries.' })
  credit!: string;
}

@ObjectType({ description: 'One side of a card. It has any of text, a hint and a picture.' })
export class Face implements StoredFace {
  @Field(() => String, {
    nullable: true,
    description: 'The plain reading. Null where there is none.',
  })
  text!: string;

  @Field(() => String, {
    nullable: true,
    description: 'The text with its formatting. `text` stays the plain reading of it.',
  })
  html?: string;

  @Field(() => String, { nullable: true, description: 'A smaller line under the text.' })
  hint!: string;

  @Field(() => PictureNotes, { nullable: true, description: 'Of its picture, on this card alone.' })
  pictureNotes?: PictureNotes;

  pictureId!: string | null;
  /** In place of `pictureId`, for someone who has no account to fetch it with. */
  linkedPicture?: Picture | null;
}

@ObjectType({ description: 'A front and a back.' })
export class Card {
  @Field(() => ID, { description: 'Never changes.' })
  id!: string;

  @Field(() => Int, { description: 'Starts at 1, and rises when a face changes.' })
  revision!: number;

  @Field(() => Float, { description: 'Sorting by this gives the order of the deck.' })
  position!: number;

  @Field(() => Face, { description: 'The word or question.' })
  front!: Face;

  @Field(() => Face, { description: 'The meaning or answer.' })
  back!: Face;
}

export const CardConnection = connectionType(Card, 'Card');

@ObjectType({ description: 'What brings a copy of a deck up to date.' })
export class DeckChanges {
  @Field(() => Deck, { description: 'The deck as it is now.' })
  deck!: Deck;

  @Field(() => Int, { description: 'The version that these changes lead to.' })
  version!: number;

  @Field(() => [Card], { description: 'Cards that were added, edited or moved.' })
  cards!: Card[];

  @Field(() => [ID], { description: 'Cards that were removed.' })
  removedCardIds!: string[];
}
