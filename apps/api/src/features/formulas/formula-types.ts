import type { Message } from '@deckwright/deck';
import { Field, Float, ObjectType } from 'type-graphql';
import { MessageField } from '../../platform/graphql/message-field';

@ObjectType({ description: 'A formula as it prints. Lengths are in ems of the text round it.' })
class FormulaDrawing {
  @Field(() => String, {
    description:
      'SVG path data to fill: 1,000 units to the em, from the left end of the baseline, y down.',
  })
  path!: string;

  @Field(() => Float, { description: 'The room that it takes on a line.' })
  width!: number;

  @Field(() => Float, { description: 'How far it reaches above the baseline.' })
  ascent!: number;

  @Field(() => Float, { description: 'How far it reaches below the baseline.' })
  descent!: number;
}

@ObjectType({ description: 'Both drawings of a formula, or else its problem.' })
export class Formula {
  @Field(() => String, { description: 'Its source, as it was given.' })
  tex!: string;

  @Field(() => FormulaDrawing, { nullable: true, description: 'Among other text.' })
  inline?: FormulaDrawing;

  @Field(() => FormulaDrawing, { nullable: true, description: 'Alone on its line.' })
  display?: FormulaDrawing;

  @MessageField({ nullable: true, description: 'Why it cannot be printed.' })
  problem?: Message;
}
