import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Origin } from '../../generated/prisma/client';
import { Deck } from '../decks/deck-type';
import { CardSnapshot } from '../history/history-types';

@ObjectType({ description: 'The deck that a copy was made from, and follows.' })
export class DeckSource {
  @Field(() => Deck, { name: 'deck', description: 'As it is now.' })
  source!: Deck;

  copy!: Deck;
  origin!: Origin;
}

@ObjectType({ description: 'The languages of a deck.' })
export class Languages {
  @Field(() => String, { nullable: true, description: 'BCP 47.' })
  frontLanguage!: string | null;

  @Field(() => String, { nullable: true, description: 'BCP 47.' })
  backLanguage!: string | null;
}

@ObjectType({ description: 'One thing that the source did to a card, and the copy lacks.' })
export class SourceChange {
  @Field(() => ID, { description: 'For `overrule`.' })
  id!: string;

  @Field(() => Boolean, { description: 'Whether it is about the front.' })
  isOnFront!: boolean;

  @Field(() => Boolean, { description: 'Whether it is about the back.' })
  isOnBack!: boolean;

  @Field(() => Boolean, { description: 'The copy changed this too, and wins unless overruled.' })
  isContested!: boolean;

  @Field(() => CardSnapshot, { nullable: true, description: 'Null where the copy lacks the card.' })
  inCopy!: CardSnapshot | null;

  @Field(() => CardSnapshot, {
    nullable: true,
    description: 'Turned the same way round as the copy. Null where the source removed it.',
  })
  inSource!: CardSnapshot | null;
}

@ObjectType({ description: 'What a copy would take from its source.' })
export class SourceChanges {
  @Field(() => Int, { description: 'Pass it to `deckTakeSourceChanges`.' })
  sourceVersion!: number;

  @Field(() => [SourceChange], { description: "In the source's order." })
  cards!: SourceChange[];

  @Field(() => Languages, {
    nullable: true,
    description: "The source's new languages, unless the copy has chosen its own.",
  })
  languages!: Languages | null;
}

@ArgsType()
export class TakeChangesArgs {
  @Field(() => ID, { description: 'The copy.' })
  id!: string;

  @Field(() => Int, { description: 'CONFLICT unless the source is still at this version.' })
  sourceVersion!: number;

  @Field(() => [ID], {
    nullable: true,
    description: "The contested changes to take all the same, in place of the copy's own.",
  })
  overrule?: string[] | null;
}
