import type { Message } from '@deckwright/deck';
import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { VersionKind } from '../../generated/prisma/enums';
import { connectionType } from '../../platform/graphql/connection';
import { defineEnum } from '../../platform/graphql/enum';
import { MessageField } from '../../platform/graphql/message-field';
import { Face } from '../cards/card-types';

const VersionKindEnum = defineEnum(
  'VersionKind',
  'How a version came about: with the deck, by editing, by importing into it or taking its source’s changes, by `deckRestore` or by `deckRevert`.',
  Object.values(VersionKind),
);

@ObjectType({ description: 'The faces of a card at one time.' })
export class CardSnapshot {
  @Field(() => Face, { description: 'The front as it was.' })
  front!: Face;

  @Field(() => Face, { description: 'The back as it was.' })
  back!: Face;
}

@ObjectType({ description: 'What one version did to one card. Equal sides mean that it moved.' })
export class CardHistoryEntry {
  @Field(() => ID, { description: 'The card, which may since have been removed.' })
  cardId!: string;

  @Field(() => CardSnapshot, { nullable: true, description: 'Null where the card was added.' })
  before!: CardSnapshot | null;

  @Field(() => CardSnapshot, { nullable: true, description: 'Null where the card was removed.' })
  after!: CardSnapshot | null;
}

@ObjectType({ description: "One step in a deck's history." })
export class DeckVersion {
  @Field(() => Int, { description: 'Pass it to `deckRestore` to return to just after this step.' })
  version!: number;

  @Field(() => VersionKindEnum, { description: 'How it came about.' })
  kind!: VersionKind;

  @MessageField({ description: 'What was done, such as "Edited 2 cards".' })
  summary!: Message;

  @Field(() => Date, { description: 'When it was done.' })
  createdAt!: Date;

  deckId!: string;
  authorId!: string | null;
}

@ArgsType()
export class RevertArgs {
  @Field(() => ID, { description: 'The deck.' })
  id!: string;

  @Field(() => Int, { description: 'The first version to take back.' })
  fromVersion!: number;

  @Field(() => Int, { description: 'The last version to take back.' })
  toVersion!: number;

  @Field(() => Boolean, { nullable: true, description: 'Goes ahead where later work is lost.' })
  overrule?: boolean | null;
}

export const DeckVersionConnection = connectionType(DeckVersion, 'DeckVersion');
