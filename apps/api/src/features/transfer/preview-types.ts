import type { Message } from '@deckwright/deck';
import type { SourceKind } from '@deckwright/formats';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import { defineEnum } from '../../platform/graphql/enum';
import { MessageField } from '../../platform/graphql/message-field';
import { ImportOutcome, type RowSkipReason, RowSkipReasonEnum } from './import-types';
import { ImportLayout } from './layout-types';
import type { PlannedRow } from './pairing/plan-rows';

export type RowOutcome = PlannedRow['outcome'];

export const RowOutcomeEnum = defineEnum('RowOutcome', 'What an import does with a row.', [
  'NEW',
  'CHANGED',
  'SKIPPED',
] satisfies RowOutcome[]);

const ImportKind = defineEnum('ImportKind', 'What a list was read as.', [
  'TEXT',
  'SPREADSHEET',
  'DOCUMENT',
  'ANKI',
  'PICTURES',
  'ARCHIVE',
] satisfies SourceKind[]);

@ObjectType({ description: 'One side of a card that is not stored yet.' })
export class ImportFace {
  @Field(() => String, { description: 'Empty where there is none.' })
  text!: string;

  @Field(() => String, { description: 'The text with its formatting. Empty where there is none.' })
  html!: string;

  @Field(() => String, { description: 'Empty where there is none.' })
  hint!: string;

  @Field(() => Boolean, { description: 'Whether it has a picture.' })
  hasPicture!: boolean;

  @Field(() => String, {
    nullable: true,
    description:
      'A path on this server, or a data URL. Of the pictures in a file, only those of the first 24 cards have one.',
  })
  thumbnail!: string | null;
}

@ObjectType({ description: 'A card of the deck that is added to, as it is now.' })
class PairedCard {
  @Field(() => ID, { description: 'Of the card.' })
  id!: string;

  @Field(() => ImportFace, { description: 'The word or question.' })
  front!: ImportFace;

  @Field(() => ImportFace, { description: 'The meaning or answer.' })
  back!: ImportFace;
}

@ObjectType({ description: 'A row, as the card that it would make.' })
export class ImportCard {
  @Field(() => Int, { description: 'Counted from 1.' })
  row!: number;

  @Field(() => RowOutcomeEnum, { description: 'What becomes of it.' })
  outcome!: RowOutcome;

  @Field(() => RowSkipReasonEnum, { nullable: true, description: 'Why it is skipped.' })
  reason!: RowSkipReason | null;

  @Field(() => Boolean, { description: 'It is new because it is not clear which card it means.' })
  isUnclear!: boolean;

  @Field(() => PairedCard, { nullable: true, description: 'The card that it changes or repeats.' })
  inDeck!: PairedCard | null;

  @Field(() => ImportFace, { description: 'The word or question.' })
  front!: ImportFace;

  @Field(() => ImportFace, { description: 'The meaning or answer.' })
  back!: ImportFace;
}

/** Rows become cards only as far as a query asks for them. */
interface PreviewedRows {
  plan: PlannedRow[];
  show: (row: PlannedRow) => ImportCard;
}

@ObjectType({ description: 'A deck that a list holds.' })
export class PreviewedDeck {
  @Field(() => String, { description: 'Empty where the list gives none.' })
  title!: string;

  @Field(() => String, {
    nullable: true,
    description: 'BCP 47, where the list or the input names it.',
  })
  frontLanguage!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'BCP 47, where the list or the input names it.',
  })
  backLanguage!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'What the fronts look like. It is never set unasked.',
  })
  proposedFrontLanguage!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'What the backs look like. It is never set unasked.',
  })
  proposedBackLanguage!: string | null;

  @Field(() => Int, { description: 'Its rows that make a card.' })
  cardCount!: number;

  @Field(() => [ImportCard], { description: 'The first 5.' })
  cards!: ImportCard[];
}

@ObjectType({ description: 'A second reading of a list, nearly as likely as the first.' })
class RivalReading {
  @MessageField({ description: 'How it reads the list.' })
  description!: Message;

  @Field(() => GraphQLJSONObject, {
    description: 'Merge it into the input to choose this reading.',
  })
  input!: Record<string, unknown>;

  @Field(() => GraphQLJSONObject, {
    description: 'Merge it into the input to keep the first, with no warning.',
  })
  keep!: Record<string, unknown>;

  @Field(() => [ImportCard], { description: 'Its first few.' })
  cards!: ImportCard[];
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

  @Field(() => [PreviewedDeck], { description: 'The decks that it holds.' })
  decks!: PreviewedDeck[];

  rows!: PreviewedRows;

  @Field(() => RivalReading, {
    nullable: true,
    description: 'Comes with an UNSURE_READING warning.',
  })
  rival?: RivalReading;

  @Field(() => String, {
    nullable: true,
    description: 'With deckId. Pass it to `deckImport`, so that no edit is written over unseen.',
  })
  previewToken!: string | null;

  @Field(() => Int, { description: 'Rows whose front the deck already has.' })
  repeatCount!: number;

  @MessageField({ nullable: true, description: 'Why `deckImport` would refuse it.' })
  problem!: Message | null;
}
