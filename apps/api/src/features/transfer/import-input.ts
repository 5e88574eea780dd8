import type { Choices } from '@deckwright/formats';
import { Field, ID, InputType, Int } from 'type-graphql';
import { defineEnum } from '../../platform/graphql/enum';
import { REPEAT_POLICIES, type RepeatPolicy } from './pairing/plan-rows';

const RepeatPolicyEnum = defineEnum(
  'RepeatPolicy',
  'What becomes of a row whose front the deck already has: left out, written over that card, or added beside it.',
  REPEAT_POLICIES,
);

type DeckEach = NonNullable<Choices['deckEach']>;

const DeckEachEnum = defineEnum('DeckEach', 'The parts of a list that each make a deck.', [
  'SHEET',
  'SECTION',
] satisfies DeckEach[]);

@InputType({ description: 'One of the decks that a list holds.' })
class ImportedDeckInput {
  @Field(() => Int, { description: 'Its place in the `decks` of a preview of them all, from 0.' })
  index!: number;

  @Field(() => String, { nullable: true, description: 'In place of its own.' })
  title?: string | null;

  @Field(() => String, { nullable: true, description: 'BCP 47. Null means none.' })
  frontLanguage?: string | null;

  @Field(() => String, { nullable: true, description: 'BCP 47. Null means none.' })
  backLanguage?: string | null;
}

@InputType({ description: 'An uploaded picture that becomes a card.' })
class NamedPictureInput {
  @Field(() => ID, { description: 'From `POST /files`.' })
  id!: string;

  @Field(() => String, { description: 'Without its extension, this is the other side.' })
  fileName!: string;
}

@InputType({ description: 'A list and where it goes. Whatever is left out is worked out.' })
export class DeckImportInput {
  @Field(() => String, {
    nullable: true,
    description: 'Of the new deck. A file or an archive can supply its own.',
  })
  title?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'Without one, a new deck is private to its author.',
  })
  collectionId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Adds to this deck instead of making one.' })
  deckId?: string | null;

  @Field(() => RepeatPolicyEnum, { nullable: true, description: 'With deckId. SKIP if left out.' })
  repeats?: RepeatPolicy | null;

  @Field(() => String, {
    nullable: true,
    description:
      'From the preview. With it, an import that would write over cards in another state than the preview showed is refused with CONFLICT.',
  })
  previewToken?: string | null;

  @Field(() => DeckEachEnum, { nullable: true, description: 'Makes several decks of one list.' })
  deckEach?: DeckEach | null;

  @Field(() => [ImportedDeckInput], {
    nullable: true,
    description: 'Which of the list’s decks to take. All if left out.',
  })
  decks?: ImportedDeckInput[] | null;

  @Field(() => ID, { nullable: true, description: 'One of fileId, text and pictures.' })
  fileId?: string | null;

  @Field(() => String, { nullable: true, description: 'A pasted list.' })
  text?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'What the clipboard held as HTML beside `text`.',
  })
  html?: string | null;

  @Field(() => [NamedPictureInput], { nullable: true, description: 'A card each, in this order.' })
  pictures?: NamedPictureInput[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether a row names the columns.' })
  hasHeader?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: 'The row that names the columns, counted from 1. It goes before hasHeader.',
  })
  headerRow?: number | null;

  @Field(() => [Int], {
    nullable: true,
    description: 'Rows that are cards, though they look like a heading or a note.',
  })
  rowsTaken?: number[] | null;

  @Field(() => [Int], { nullable: true, description: 'Rows that make no card.' })
  rowsLeftOut?: number[] | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0.' })
  frontColumn?: number | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0.' })
  backColumn?: number | null;

  @Field(() => Boolean, { nullable: true, description: 'Leaves the backs empty.' })
  frontsOnly?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0. Null means no hint.' })
  frontHintColumn?: number | null;

  @Field(() => Int, { nullable: true, description: 'Counted from 0. Null means no hint.' })
  backHintColumn?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'Names each row’s section. Counted from 0. Null means none.',
  })
  sectionColumn?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Whether a row holds several cards: in columns that come again, or in cells that each hold their own.',
  })
  sideBySide?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Makes formulas of plain text that is written as TeX.',
  })
  convertTex?: boolean | null;

  @Field(() => String, { nullable: true, description: 'Any text. Empty means one column.' })
  columnSeparator?: string | null;

  @Field(() => String, { nullable: true, description: 'Any text. Usually a line end.' })
  rowSeparator?: string | null;

  @Field(() => String, { nullable: true, description: 'Of a text file, such as windows-1251.' })
  encoding?: string | null;

  @Field(() => String, { nullable: true, description: 'The name of a sheet of the workbook.' })
  sheet?: string | null;

  @Field(() => String, { nullable: true, description: 'BCP 47. Also a clue to the encoding.' })
  frontLanguage?: string | null;

  @Field(() => String, { nullable: true, description: 'BCP 47. Also a clue to the encoding.' })
  backLanguage?: string | null;
}
