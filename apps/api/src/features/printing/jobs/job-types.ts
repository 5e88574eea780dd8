import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { type DecksAs, JobStatus, type OutputFormat } from '../../../generated/prisma/enums';
import { connectionType } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enum';
import { MessageField } from '../../../platform/graphql/message-field';
import { Face } from '../../cards/card-types';
import { Warning } from '../../warnings/warning-type';
import { HintsEnum, OutputFormatEnum } from '../inputs/generation-input';

const JobStatusEnum = defineEnum('JobStatus', 'Where a job stands.', Object.keys(JobStatus));

@ObjectType({ description: 'A game that was dealt from a seed and verified, and its rendering.' })
export class GenerationJob {
  @Field(() => ID, { description: 'Never changes.' })
  id!: string;

  @Field(() => JobStatusEnum, { description: 'Ask again until it is neither QUEUED nor RUNNING.' })
  status!: JobStatus;

  @Field(() => Float, { description: 'From 0 to 1.' })
  progress!: number;

  @MessageField({ nullable: true, description: 'Why it failed.' })
  error!: unknown;

  @Field(() => String, { description: "The game's field in `GameInput`." })
  game!: string;

  @Field(() => Int, { description: 'Copies of the game.' })
  sets!: number;

  @Field(() => GraphQLJSONObject, { description: 'Its `PrintInput`, with the defaults.' })
  print!: unknown;

  @Field(() => String, {
    nullable: true,
    description: 'As `Preview.fingerprint`. Null for a job of release 0.1.0.',
  })
  fingerprint!: string | null;

  @Field(() => String, { description: 'The seed given, or the one drawn.' })
  seed!: string;

  @Field(() => Int, {
    description: 'The same content, options and seed deal alike within one version.',
  })
  generatorVersion!: number;

  @Field(() => OutputFormatEnum, { description: 'What `downloadUrl` gives.' })
  format!: OutputFormat;

  @Field(() => Int, { description: 'Cards or tiles, over all sets.' })
  cardCount!: number;

  @Field(() => Int, { description: 'Sheets of paper.' })
  sheetCount!: number;

  @Field(() => Int, { description: 'Printed sides.' })
  pageCount!: number;

  @Field(() => [Warning], { description: 'Complete once the job has succeeded.' })
  warnings!: unknown;

  @Field(() => Date, { description: 'When it was asked for.' })
  createdAt!: Date;

  @Field(() => ID, { nullable: true, description: 'Null with no deck, and with several.' })
  deckId!: string | null;

  @Field(() => HintsEnum, { description: 'The sides whose hints print.' })
  hints!: string;

  @Field(() => Boolean, { description: 'Whether readings print.' })
  readings!: boolean;

  decksAs!: DecksAs | null;
  title!: string;
  locale!: string;
  linkAddress!: string | null;
  checks!: unknown;
  /** As JSON text. */
  gameOptions!: string;
  creatorId!: string | null;
  hasKey!: boolean;
}

export const GenerationJobConnection = connectionType(GenerationJob, 'GenerationJob');

@ObjectType({
  description: `Flashcards: front, back; with ONE_SIDE, the one face. Memory: the tile's face. Symbol match: its symbols. Loop and dominoes: answer, question.
Bingo: the cells row by row, null where blank or free. For any other printable, see its input.`,
})
export class DealtCard {
  @Field(() => [Face], { nullable: 'items', description: 'In the order that the game gives.' })
  faces!: (Face | null)[];
}

export const DealtCardConnection = connectionType(DealtCard, 'DealtCard');
