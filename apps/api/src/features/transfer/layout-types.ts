import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'A column that holds something.' })
class ImportColumn {
  @Field(() => Int, { description: 'Counted from 0.' })
  index!: number;

  @Field(() => String, { description: 'From the header; empty without one.' })
  name!: string;

  @Field(() => String, { description: 'The start of its first filled cell.' })
  example!: string;
}

@ObjectType({ description: 'A cell of the source.' })
class ImportCell {
  @Field(() => String, { description: 'The plain reading. Empty where there is none.' })
  text!: string;

  @Field(() => String, { nullable: true, description: 'Only where it is formatted.' })
  html?: string;

  @Field(() => String, { nullable: true, description: 'The name of its picture.' })
  picture?: string;
}

@ObjectType({ description: 'A row of the source, as it was divided.' })
class ImportRow {
  @Field(() => Int, { description: 'Counted from 1.' })
  number!: number;

  @Field(() => [ImportCell], { description: 'From column 0 to the last that is filled.' })
  cells!: ImportCell[];
}

@ObjectType({
  description: 'Which column fills which part of a card. Null leaves that part empty.',
})
export class ImportLayout {
  @Field(() => Boolean, { nullable: true, description: 'Null where there cannot be one.' })
  hasHeader!: boolean | null;

  @Field(() => [ImportColumn], { description: 'From left to right.' })
  columns!: ImportColumn[];

  @Field(() => Int, { nullable: true, description: 'Counted from 0.' })
  frontColumn!: number | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0.' })
  backColumn!: number | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0.' })
  frontHintColumn!: number | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0.' })
  backHintColumn!: number | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0.' })
  sectionColumn!: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The row that names the columns, counted from 1.',
  })
  headerRow!: number | null;

  @Field(() => Boolean, {
    description:
      'Whether a row holds several cards: in columns that come again, or in cells that each hold their own.',
  })
  sideBySide!: boolean;

  @Field(() => [String], { description: 'The sections that `deckEach` would make decks of.' })
  sections!: string[];

  @Field(() => [ImportRow], {
    description: 'The first 50 that hold anything, titles and header included.',
  })
  rows!: ImportRow[];

  @Field(() => Int, { description: 'All the rows that hold anything.' })
  rowCount!: number;
}
