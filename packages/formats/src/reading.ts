import type { Locale, Message, Refusal, Side, Words } from '@deckwright/deck';
import type { ListCard, ListDeck } from './deck';
import type { SourceFile } from './source-file';

export type Source =
  /** `html` is what the clipboard held beside the text. */
  | { text: string; html?: string }
  | { bytes: Uint8Array }
  | { file: SourceFile }
  /** Pictures that the caller holds. Cards name them by their `id`. */
  | { pictures: { id: string; fileName: string }[] };

export type SourceKind = 'TEXT' | 'SPREADSHEET' | 'DOCUMENT' | 'ANKI' | 'PICTURES' | 'ARCHIVE';

/** Counted from 0. Null leaves that part of the card empty. */
export interface ColumnRoles {
  frontColumn: number | null;
  backColumn: number | null;
  frontHintColumn: number | null;
  backHintColumn: number | null;
}

/** What the teacher has decided. Whatever is left out is guessed. */
export interface Choices extends Partial<ColumnRoles> {
  hasHeader?: boolean;
  /** The header's row number, which goes before `hasHeader`. The rows above it are titles. */
  headerRow?: number;
  /** The numbers of rows that are cards, though they look like a heading, a note or a total. */
  rowsTaken?: number[];
  rowsLeftOut?: number[];
  /** Whether a row holds several cards: in columns that come again, or in cells that each hold their own. */
  sideBySide?: boolean;
  /** The column that names each row's section, such as its week. */
  sectionColumn?: number | null;
  /** Makes a deck of each sheet of a workbook, or of each section of a list. */
  deckEach?: 'SHEET' | 'SECTION';
  /** Makes formulas of plain text that is written as TeX. */
  convertTex?: boolean;
  /** The empty string means one column. */
  columnSeparator?: string;
  rowSeparator?: string;
  encoding?: string;
  sheet?: string;
  /** The deck's languages (BCP 47), which say what older encodings to expect. */
  languages?: string[];
  /** The teacher's locale (BCP 47), in which a workbook shows its dates and numbers. */
  locale?: string;
  /** In which to name the columns of a source that has no words of its own. */
  language?: Locale;
}

/** How a source was opened. Each part is absent where it does not apply. */
export interface Dialect {
  kind: SourceKind;
  encoding?: string;
  columnSeparator?: string;
  rowSeparator?: string;
  sheet?: string;
  sheets?: string[];
}

/** A cell that is more than plain text. */
export type RichCell = Words & {
  /** How it is spoken, where a typed list has that after the word. It becomes the hint. */
  reading?: string;
  /** The name by which the source's `loadPicture` gives it. */
  picture?: string;
  /** The name or address of a picture that the source shows here, but does not hold. */
  missingPicture?: string;
  /** A spreadsheet's formula that was saved with no value, or with an error for one. */
  lacksValue?: true;
  /** A formula that was only a drawing. `[?]` stands in its place. */
  hasLostFormula?: true;
};

export interface Column {
  index: number;
  name: string;
  example: string;
}

export interface Layout extends ColumnRoles {
  /** Null where the source cannot have a header row. */
  hasHeader: boolean | null;
  /** Those that hold anything. */
  columns: Column[];
  headerRow: number | null;
  sideBySide: boolean;
  sectionColumn: number | null;
  /** The names of the sections that `deckEach` would make decks of. Empty with fewer than two. */
  sections: string[];
  /** The first rows of the source as they were divided, titles and header included. */
  rows: { number: number; cells: RichCell[] }[];
  /** Of the source's rows that hold anything. */
  rowCount: number;
}

/** Another reading that is nearly as likely. */
export interface Doubt {
  /** How it reads the list, as a sentence. */
  description: Message;
  /** Added to the choices already made, these choose it. */
  choices: Choices;
  /** Likewise, these keep the reading that was given, and end the question. */
  keep: Choices;
}

export interface Rival extends Doubt {
  /** Its first few. */
  cards: ImportedCard[];
}

export type ReadingWarningCode =
  | 'UNSURE_READING'
  | 'COLUMNS_LEFT_OUT'
  | 'EMPTY_BACKS'
  | 'PICTURES_LEFT_OUT'
  | 'CELLS_WITHOUT_VALUE'
  | 'FORMATTING_LEFT_OUT'
  | 'LOOKS_LIKE_TEX';

export interface ReadingWarning {
  code: ReadingWarningCode;
  message: Message;
  /** Each has choices to add to those already made. */
  fixes: { label: Message; choices: Choices }[];
}

export type SkipReason =
  | 'TITLE'
  | 'HEADER'
  | 'HEADING'
  | 'NOTE'
  | 'LEFT_OUT'
  | 'HIDDEN'
  | 'EMPTY'
  | 'NOTHING_IN_COLUMNS'
  | 'IMAGE_OCCLUSION';

/** A run of rows that make no card. */
export interface SkippedRows {
  firstRow: number;
  lastRow: number;
  reason: SkipReason;
  /** The start of the first row. */
  text: string;
}

export interface ImportedCard extends ListCard {
  row: number;
}

/** Its languages are set only where the source names them. */
export interface ImportedDeck extends ListDeck<ImportedCard> {
  /** What the words look like, for a side whose language is not set. */
  proposedLanguages?: Record<Side, string | null>;
}

export type PictureLoader = (name: string) => Promise<Uint8Array>;

export interface Reading {
  dialect: Dialect;
  /** Null for an archive, which leaves nothing to guess. */
  layout: Layout | null;
  /** One, except with `deckEach` and in the archive of a collection. A title may be empty. */
  decks: ImportedDeck[];
  skipped: SkippedRows[];
  /** Absent for an archive. */
  warnings?: ReadingWarning[];
  /** Comes with an `UNSURE_READING` warning. */
  rival?: Rival;
  /** Why this must not be imported as it stands. Other choices may mend it. */
  problem: Refusal | null;
  /** Set where the file holds the pictures that its cards name. */
  loadPicture?: PictureLoader;
}
