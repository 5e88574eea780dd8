import { Refusal, searchableTextsOf, toSearchText } from '@deckwright/deck';
import type { Card as CardRow } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import type { Transaction } from '../../platform/database/database';
import { ROWS_IN_STEP, type Steps } from '../../platform/database/steps';
import { type CardState, textBytesOf } from './card-state';
import { say } from './messages';

/** Indexing this much text for search takes as long as storing a row. */
const TEXT_BYTES_OF_ROW = 200;
/** The card, its history, its index entries and the log of all three. */
const DISK_BYTES_OF_ROW = 2000;

/** What storing a card costs, in the rows of a step. */
export function storedRowsIn(card: CardState): number {
  return 1 + textBytesOf(card) / TEXT_BYTES_OF_ROW;
}

/** Refuses long work that would fill the disk, before any of it is done. */
export async function requireDiskFor(
  { files }: Context,
  steps: Steps,
  cards: CardState[],
): Promise<void> {
  const rows = cards.reduce((sum, card) => sum + storedRowsIn(card), 0);
  if (rows <= ROWS_IN_STEP) return;
  steps.expectMany();
  await files.requireRoom(rows * DISK_BYTES_OF_ROW);
}

/** Keeps the rows that a draft is about to replace, for readers and for taking the draft back. */
export async function keepFormerCards(
  tx: Transaction,
  deck: { id: string; version: number },
  cards: CardState[],
): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "FormerCard" (id, "deckId", position, removed, "deckVersion", "replacedIn", card)
    SELECT id, "deckId", position, removed, "deckVersion", ${deck.version}, to_jsonb("Card")
    FROM "Card" WHERE "deckId" = ${deck.id} AND id = ANY(${cards.map(({ id }) => id)})`;
}

/** Each column is named, since adding this many to a spread object is many times slower. */
function toRow(card: CardState, deckId: string, deckVersion: number): CardRow {
  const { id, position, revision, frontRevision, backRevision, removed, front, back } = card;
  return {
    id,
    position,
    revision,
    frontRevision,
    backRevision,
    removed,
    deckId,
    deckVersion,
    frontText: front.text,
    frontHtml: front.html ?? null,
    frontHint: front.hint,
    frontPictureId: front.pictureId,
    frontPictureNotes: front.pictureNotes ?? null,
    backText: back.text,
    backHtml: back.html ?? null,
    backHint: back.hint,
    backPictureId: back.pictureId,
    backPictureNotes: back.pictureNotes ?? null,
    searchText: toSearchText(...searchableTextsOf(front), ...searchableTextsOf(back)),
  };
}

/** Inserts or replaces cards in one statement. */
export async function storeCards(
  tx: Transaction,
  deck: { id: string; version: number },
  cards: CardState[],
): Promise<void> {
  const rows = JSON.stringify(cards.map((card) => toRow(card, deck.id, deck.version)));
  const stored = await tx.$executeRaw`
    INSERT INTO "Card" SELECT * FROM json_populate_recordset(NULL::"Card", ${rows}::json)
    ON CONFLICT (id) DO UPDATE SET
      position = excluded.position, removed = excluded.removed, revision = excluded.revision,
      "frontText" = excluded."frontText", "backText" = excluded."backText",
      "frontHtml" = excluded."frontHtml", "backHtml" = excluded."backHtml",
      "frontHint" = excluded."frontHint", "backHint" = excluded."backHint",
      "frontPictureId" = excluded."frontPictureId", "backPictureId" = excluded."backPictureId",
      "frontPictureNotes" = excluded."frontPictureNotes",
      "backPictureNotes" = excluded."backPictureNotes",
      "frontRevision" = excluded."frontRevision", "backRevision" = excluded."backRevision",
      "deckVersion" = excluded."deckVersion", "searchText" = excluded."searchText"
    WHERE "Card"."deckId" = excluded."deckId"`;
  if (stored < cards.length) {
    throw new Refusal('BAD_USER_INPUT', say.idTaken());
  }
}
