import { isDeepStrictEqual } from 'node:util';
import type { Prisma, Deck, VersionKind } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import type { Transaction } from '../../platform/database/database';
import { inParts, type Steps } from '../../platform/database/steps';
import { attachPictures, releaseUploads } from '../cards/attach-pictures';
import { type CardUpdate, contentOf, textBytesOf } from '../cards/card-state';
import { keepFormerCards, requireDiskFor, storeCards, storedRowsIn } from '../cards/store-cards';
import { type DeckDetails, detailColumns, detailsOf } from '../decks/deck-details';
import { requireRoomInDeck, requireStorageRoom, type DeckSize } from '../decks/deck-quotas';
import { lockDeck } from '../decks/lock-deck';
import { say } from './messages';
import { findChanges, summarise, type ContentEdit, type Opening } from './summarise';

interface NextVersion {
  details?: DeckDetails;
  edits?: CardUpdate[];
  kind?: VersionKind;
  opening?: Opening;
}

/** A card that came and went in one batch leaves no mark on the history. */
function visibleEdits(updates: CardUpdate[]): ContentEdit[] {
  return updates
    .map(({ before, after }) => ({
      cardId: after.id,
      before: contentOf(before),
      after: contentOf(after),
    }))
    .filter(({ before, after }) => before ?? after);
}

function sizeAfter(deck: DeckSize, edits: ContentEdit[]): DeckSize {
  let { cardCount, textBytes } = deck;
  for (const { before, after } of edits) {
    cardCount += Number(!before) - Number(!after);
    textBytes += textBytesOf(after) - textBytesOf(before);
  }
  return { cardCount, textBytes };
}

async function recordEdits(
  tx: Transaction,
  { id: deckId, version }: { id: string; version: number },
  edits: ContentEdit[],
): Promise<void> {
  const rows = edits.map((edit) => {
    return { ...edit, deckId, version, position: (edit.after ?? edit.before)?.position };
  });
  await tx.$executeRaw`
    INSERT INTO "CardEdit"
    SELECT * FROM json_populate_recordset(NULL::"CardEdit", ${JSON.stringify(rows)}::json)`;
}

/** Every change to a deck ends here, so that none misses its history. Call it within `changeDeck`. */
export async function saveVersion(
  context: Context,
  steps: Steps,
  deck: Deck,
  { details = detailsOf(deck), edits = [], kind = 'EDIT', opening }: NextVersion,
): Promise<Deck> {
  const { viewer } = context;
  const { id } = deck;
  const changed = edits.filter(({ before, after }) => !isDeepStrictEqual(before, after));
  const cards = changed.map(({ after }) => after);
  const visible = visibleEdits(changed);
  const summary = summarise(kind, findChanges(detailsOf(deck), details, visible), opening);
  const size = sizeAfter(deck, visible);
  requireRoomInDeck(size, deck);
  await requireDiskFor(context, steps, cards);

  const version = summary ? deck.version + 1 : deck.version;
  if (summary) {
    const data = { deckId: id, version, authorId: viewer.id, kind, summary, details };
    await steps.run((tx) => tx.deckVersion.create({ data, select: { version: true } }));
  }
  let newPictures = 0;
  const store = async (tx: Transaction, part: CardUpdate[]): Promise<void> => {
    const next = { id, version };
    const states = part.map(({ after }) => after);
    newPictures += await attachPictures(tx, viewer, next, states);
    if (steps.draftId !== null) await keepFormerCards(tx, next, states);
    await storeCards(tx, next, states);
    await recordEdits(tx, next, visibleEdits(part));
  };
  await inParts(steps, changed, store, ({ before, after }) =>
    Math.max(storedRowsIn(after), storedRowsIn(before ?? after) / 4),
  );
  if (!summary) return deck;

  const saved = await steps.run(async (tx) => {
    // While a draft is written, its deck may be moved or deleted.
    if (steps.draftId !== null) await lockDeck(tx, viewer, 'edit', id);
    const editor = { updatedById: viewer.id, updatedAt: new Date() };
    const data = { ...detailColumns(details), ...size, ...editor, version };
    const raised = await tx.deck.update({ where: { id }, data });
    if (newPictures > 0 || size.cardCount > deck.cardCount) await requireStorageRoom(tx, id);
    return raised;
  });
  await releaseUploads(steps, viewer, cards);
  return saved;
}

/** The row with which a new deck's history begins. */
export function firstVersion(
  authorId: string,
  details: DeckDetails,
): Prisma.DeckVersionCreateManyDeckInput {
  return { version: 1, kind: 'CREATE', authorId, summary: say.made(), details };
}
