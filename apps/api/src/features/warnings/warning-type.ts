import type { Message } from '@deckwright/deck';
import { WARNING_CODES as PRINT_CODES } from '@deckwright/games';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, ObjectType } from 'type-graphql';
import { defineEnum } from '../../platform/graphql/enum';
import { MessageField } from '../../platform/graphql/message-field';

const WARNING_CODES = [
  ...PRINT_CODES,
  'ROWS_SKIPPED',
  'PICTURES_LEFT_OUT',
  'UNSURE_READING',
  'COLUMNS_LEFT_OUT',
  'EMPTY_BACKS',
  'CELLS_WITHOUT_VALUE',
  'FORMATTING_LEFT_OUT',
  'LOOKS_LIKE_TEX',
  'UNCLEAR_ROWS',
] as const;

const WarningCode = defineEnum('WarningCode', 'The kind of a warning.', WARNING_CODES);

@ObjectType({ description: 'A one-click way out. Errors carry these too, in `extensions.fixes`.' })
class Fix {
  @MessageField({ description: 'For the button.' })
  label!: Message;

  @Field(() => GraphQLJSONObject, { description: 'Merge it deeply into the input that was sent.' })
  input!: Record<string, unknown>;
}

@ObjectType({ description: 'Something that worked, but that a teacher should know.' })
export class Warning {
  @Field(() => WarningCode, { description: 'What kind it is.' })
  code!: (typeof WARNING_CODES)[number];

  @MessageField({ description: 'In words for a teacher.' })
  message!: Message;

  @Field(() => [ID], { description: 'The cards that it is about.' })
  cardIds!: string[];

  @Field(() => [Fix], { nullable: true, description: 'Changes to the input that would mend it.' })
  fixes?: Fix[];
}
