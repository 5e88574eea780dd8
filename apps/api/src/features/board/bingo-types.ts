import type { CalledGame } from '@deckwright/games';
import { Field, Int, ObjectType } from 'type-graphql';
import { Face } from '../cards/card-types';

@ObjectType({ description: 'One line of a call sheet.' })
export class BingoCall {
  @Field(() => Face, { description: 'What the caller says or shows.' })
  said!: Face;

  @Field(() => Face, {
    nullable: true,
    description: 'What players cover, if it is something else.',
  })
  answer!: Face | null;

  @Field(() => String, { nullable: true, description: 'BCP 47.' })
  saidLanguage!: string | null;

  @Field(() => String, { nullable: true, description: 'BCP 47.' })
  answerLanguage!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "75-ball: the letter of the number's column.",
  })
  letter!: string | null;
}

@ObjectType({ description: 'A game of bingo as it was printed, whatever has become of its deck.' })
export class BingoGame {
  @Field(() => String, { description: 'One of `BingoKind`.' })
  kind!: CalledGame['kind'];

  @Field(() => Int, { description: 'Cells across a card.' })
  columns!: number;

  @Field(() => [BingoCall], { description: "In the call sheet's order." })
  calls!: BingoCall[];

  @Field(() => [[Int]], {
    description:
      'From card 1. Row by row, the call that covers each cell, counted from 1; 0 where it is blank or free.',
  })
  cards!: number[][];
}
