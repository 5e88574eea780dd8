import { deckLimits, Refusal, type Message } from '@deckwright/deck';
import { say } from './messages';

const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 100 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 500 * MEGABYTE;
/** An archive's pictures are read one at a time. */
export const MAX_ARCHIVE_BYTES = 2000 * MEGABYTE;
/** Of what is held whole once unpacked: a manifest, Anki's database or a picture. */
export const MAX_PART_BYTES = 150 * MEGABYTE;
export const MAX_COLUMNS = 256;

/** Readers stop here, which leaves a full deck room for its title and header. */
export const MAX_ROWS = deckLimits.cards + 100;
export const MAX_LINES = 100 * MAX_ROWS;
/** Of a row before its empty cells are dropped. A spreadsheet has 16,384 columns. */
export const MAX_WRITTEN_CELLS = 20_000;
/** Of a cell before its markup is dropped. */
export const MAX_WRITTEN_CHARACTERS = 4_000_000;

/** Of all the sheets of a workbook together. */
export const MAX_ROWS_IN_ALL = 5 * MAX_ROWS;
/** Of all cells together, where a few bytes can repeat one cell's text in many. */
export const MAX_CHARACTERS_IN_ALL = 150_000_000;

function exceeded(reason: Message): Refusal {
  return new Refusal('LIMIT_EXCEEDED', reason);
}

export function fileTooLarge(): Refusal {
  return exceeded(say.fileTooLarge({ megabytes: MAX_FILE_BYTES / MEGABYTE }));
}

export function unpacksTooLarge(): Refusal {
  return exceeded(say.unpacksTooLarge({ megabytes: MAX_UNPACKED_BYTES / MEGABYTE }));
}

export function archiveTooLarge(): Refusal {
  return exceeded(say.archiveTooLarge({ megabytes: MAX_ARCHIVE_BYTES / MEGABYTE }));
}

export function partTooLarge(): Refusal {
  return exceeded(say.partTooLarge({ megabytes: MAX_PART_BYTES / MEGABYTE }));
}

export function tooMuchText(): Refusal {
  return exceeded(say.tooMuchText());
}

export function tooManyCards(): Refusal {
  return exceeded(say.tooManyCards({ most: deckLimits.cards }));
}

export function tooManyColumns(row: number): Refusal {
  return exceeded(say.tooManyColumns({ row, most: MAX_COLUMNS }));
}

export function faceTooLong(row: number): Refusal {
  return exceeded(say.faceTooLong({ row, most: deckLimits.charactersOnFace }));
}
