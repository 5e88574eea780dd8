import type { SkipReason } from '@deckwright/formats';
import { Field, Int, ObjectType } from 'type-graphql';
import { defineEnum } from '../../platform/graphql/enum';
import { Deck } from '../decks/deck-type';
import { Warning } from '../warnings/warning-type';
import type { RepeatReason } from './pairing/plan-rows';

export type RowSkipReason = SkipReason | RepeatReason;

export const RowSkipReasonEnum = defineEnum('RowSkipReason', 'Why a row made no card.', [
  'TITLE',
  'HEADER',
  'HEADING',
  'NOTE',
  'LEFT_OUT',
  'HIDDEN',
  'EMPTY',
  'NOTHING_IN_COLUMNS',
  'IMAGE_OCCLUSION',
  'ALREADY_IN_DECK',
  'REPEATED_ROW',
] satisfies RowSkipReason[]);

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
export class ImportOutcome {
  @Field(() => Int, { description: 'New cards.' })
  addedCount!: number;

  @Field(() => Int, { description: 'Cards of the deck that rows write over.' })
  updatedCount!: number;

  @Field(() => [SkippedRows], { description: 'Every other row, in order.' })
  skippedRows!: SkippedRows[];

  @Field(() => [Warning], {
    description: 'What is left out, apart from a header, and what is unsure.',
  })
  warnings!: Warning[];
}

@ObjectType({ description: 'A finished import.' })
export class DeckImport extends ImportOutcome {
  @Field(() => Deck, { description: 'The deck made or added to; the first, if there are several.' })
  deck!: Deck;

  @Field(() => [Deck], {
    description: 'Several with `deckEach`, and for the archive of a collection.',
  })
  decks!: Deck[];
}
