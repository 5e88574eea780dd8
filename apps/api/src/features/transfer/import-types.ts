import type { Message } from '@deckwright/deck';
import type { SkipReason, SourceKind } from '@deckwright/formats';
import { Field, Int, ObjectType } from 'type-graphql';
import { defineEnum } from '../../platform/graphql/enum';
import { MessageField } from '../../platform/graphql/message-field';
import { Deck } from '../decks/deck-type';
import { Warning } from '../warnings/warning-type';

export type RowSkipReason = SkipReason | 'HEADING' | 'NOTE' | 'LEFT_OUT' | 'ALREADY_IN_DECK';

const RowSkipReasonEnum = defineEnum('RowSkipReason', 'Why a row made no card.', [
  'TITLE',
  'HEADER',
  'HEADING',
  'NOTE',
  'LEFT_OUT',
  'EMPTY',
  'NOTHING_IN_COLUMNS',
  'IMAGE_OCCLUSION',
  'ALREADY_IN_DECK',
] satisfies RowSkipReason[]);

const ImportKind = defineEnum('ImportKind', 'What a list was read as.', [
  'TEXT',
  'SPREADSHEET',
  'ANKI',
  'PICTURES',
  'ARCHIVE',
] satisfies SourceKind[]);

@ObjectType({ description: 'A run of rows that made no card.' })
export class SkippedRows {
  @Field(() => Int, { description: 'Counted from 1, as a spreadsheet does.' })
  firstRow!: number;

  @Field(() => Int, { description: 'The same as firstRow for a single row.' })
  lastRow!: number;

  @Field(() => RowSkipReasonEnum, { description: 'Why.' })
  reason!: RowSkipReason;

  @Field(() => String, { description: 'The start of what the row holds.' })
  text!: string;
}

@ObjectType()
class ImportOutcome {
  @Field(() => Int, { description: 'New cards.' })
  addedCount!: number;

  @Field(() => Int, { description: 'Cards of the deck that rows write over.' })
  updatedCount!: number;

  @Field(() => [SkippedRows], { description: 'Every other row, in order.' })
  skippedRows!: SkippedRows[];
}

@ObjectType({ description: 'A finished import.' })
export class DeckImport extends ImportOutcome {
  @Field(() => Deck, { description: 'The deck made or added to; the first, if there are several.' })
  deck!: Deck;

  @Field(() => [Deck], { description: 'Several only for the archive of a collection.' })
  decks!: Deck[];

  @Field(() => [Warning], { description: 'What was left out, apart from a header.' })
  warnings!: Warning[];
}

@ObjectType({ description: 'A column that holds something.' })
class ImportColumn {
  @Field(() => Int, { description: 'Counted from 0.' })
  index!: number;

  @Field(() => String, { description: 'From the header; empty without one.' })
  name!: string;

  @Field(() => String, { description: 'The start of its first filled cell.' })
  example!: string;
}

@ObjectType({
  description: 'Which column fills which part of a card. Null leaves that part empty.',
})
class ImportLayout {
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
}

@ObjectType({ description: 'One side of a card that is not stored yet.' })
export class ImportFace {
  @Field(() => String, { description: 'Empty where there is none.' })
  text!: string;

  @Field(() => String, { description: 'Empty where there is none.' })
  hint!: string;

  @Field(() => String, { nullable: true, description: 'A path on this server, or a data URL.' })
  thumbnail!: string | null;
}

@ObjectType({ description: 'A row, as the card that it would make.' })
class ImportCard {
  @Field(() => Int, { description: 'Counted from 1.' })
  row!: number;

  @Field(() => ImportFace, { description: 'The word or question.' })
  front!: ImportFace;

  @Field(() => ImportFace, { description: 'The meaning or answer.' })
  back!: ImportFace;
}

@ObjectType({ description: 'What was understood of a list, and what importing it would do.' })
export class ImportPreview extends ImportOutcome {
  @Field(() => ImportKind, { description: 'Decided by its content, never its name.' })
  kind!: SourceKind;

  @Field(() => String, { nullable: true, description: 'Of a text file.' })
  encoding?: string;

  @Field(() => String, { nullable: true, description: 'Of text. Empty for one column.' })
  columnSeparator?: string;

  @Field(() => String, { nullable: true, description: 'Of text.' })
  rowSeparator?: string;

  @Field(() => String, { nullable: true, description: 'The sheet that was read.' })
  sheet?: string;

  @Field(() => [String], { nullable: true, description: 'The visible sheets of a workbook.' })
  sheets?: string[];

  @Field(() => ImportLayout, { nullable: true, description: 'Null for an archive.' })
  layout!: ImportLayout | null;

  @Field(() => [String], { description: 'Of each deck, as its file gives it; else empty.' })
  titles!: string[];

  @Field(() => [ImportCard], { description: 'The first 24.' })
  cards!: ImportCard[];

  @Field(() => Int, { description: 'Rows whose front the deck already has.' })
  repeatCount!: number;

  @MessageField({ nullable: true, description: 'Why `deckImport` would refuse it.' })
  problem!: Message | null;
}
