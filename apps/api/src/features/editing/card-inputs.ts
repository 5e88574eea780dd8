import { Field, ID, InputType, Int } from 'type-graphql';

@InputType({ description: 'What a face says of its picture: at most 300 characters each.' })
class PictureNotesInput {
  @Field(() => String, { defaultValue: '', description: 'For someone who cannot see it.' })
  description!: string;

  @Field(() => String, { defaultValue: '', description: 'Its maker and licence, to be printed.' })
  credit!: string;
}

@InputType({ description: 'A whole face: what is left out is empty.' })
export class FaceInput {
  @Field(() => String, {
    nullable: true,
    description: 'Literal. With the hint, at most 2,000 characters.',
  })
  text?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Formatted text, given in place of `text`. `text` is always literal.',
  })
  html?: string | null;

  @Field(() => String, { nullable: true, description: 'A smaller line under the text.' })
  hint?: string | null;

  @Field(() => ID, { nullable: true, description: 'From `POST /files`, or from another face.' })
  pictureId?: string | null;

  @Field(() => PictureNotesInput, {
    nullable: true,
    description: 'Null removes them. Left out, they stay for as long as the picture does.',
  })
  pictureNotes?: PictureNotesInput | null;
}

@InputType({ description: 'The faces of a card.' })
export class CardInput {
  @Field(() => FaceInput, { nullable: true, description: 'The word or question.' })
  front?: FaceInput | null;

  @Field(() => FaceInput, { nullable: true, description: 'The meaning or answer.' })
  back?: FaceInput | null;
}

@InputType({ description: 'A new card. With no place given, it goes at the end.' })
export class CardAddition extends CardInput {
  @Field(() => ID, {
    nullable: true,
    description:
      'A lower-case UUID of your choosing, which makes a retry safe. The ID of a removed card brings it back.',
  })
  id?: string | null;

  @Field(() => ID, { nullable: true, description: 'The card that it follows.' })
  afterId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Puts it first.' })
  atStart?: boolean | null;
}

@InputType({ description: 'Replaces the faces given, and leaves the other alone.' })
export class CardEdit extends CardInput {
  @Field(() => ID, { description: 'The card to change.' })
  id!: string;

  @Field(() => Int, { description: 'The revision that the editor was looking at.' })
  expectedRevision!: number;
}

@InputType({ description: 'A new place for a card.' })
export class CardMovement {
  @Field(() => ID, { description: 'The card to move.' })
  id!: string;

  @Field(() => ID, { nullable: true, description: 'The card that it follows; null for the start.' })
  afterId?: string | null;
}

@InputType({ description: 'Takes a card out of its deck.' })
export class CardRemoval {
  @Field(() => ID, { description: 'The card to remove.' })
  id!: string;

  @Field(() => Int, { nullable: true, description: 'CONFLICT if it has been edited since.' })
  expectedRevision?: number | null;
}

@InputType({ description: 'Exactly one field is set.' })
export class CardChangeInput {
  @Field(() => CardAddition, { nullable: true, description: 'Adds a card.' })
  add?: CardAddition | null;

  @Field(() => CardEdit, { nullable: true, description: 'Edits a card.' })
  update?: CardEdit | null;

  @Field(() => CardMovement, { nullable: true, description: 'Moves a card.' })
  move?: CardMovement | null;

  @Field(() => CardRemoval, { nullable: true, description: 'Removes a card.' })
  remove?: CardRemoval | null;
}
