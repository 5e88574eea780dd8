import { Refusal } from '@deckwright/deck';
import {
  type IdentifiedCard,
  type ListDeck,
  type ListFace,
  MAX_ARCHIVE_BYTES,
  MAX_FILE_BYTES,
  MAX_PART_BYTES,
  writeAnkiPackage,
  writeArchive,
} from '@deckwright/formats';
import type { Response } from 'express';
import type { Deck } from '../../generated/prisma/client';
import type { Context } from '../../platform/context/context';
import { withRoomFor } from '../../platform/context/memory-room';
import { runTask } from '../../platform/context/request-task';
import type { Db } from '../../platform/database/database';
import { inParts, statementByStatement } from '../../platform/database/steps';
import { readFile, type StoredFile } from '../../platform/files/stored-files';
import { sendDownload } from '../../platform/http/send-download';
import { limits } from '../../platform/limits';
import { checkDeck, requireCollection, requireDeck } from '../access/deck-policy';
import { pictureIdsOn } from '../cards/attach-pictures';
import type { StoredFace } from '../cards/card-state';
import { loadCards } from '../cards/load-cards';
import { detailsOf } from '../decks/deck-details';
import { say as sayOfDecks } from '../decks/messages';
import { EXTENSIONS, holdsPictures, type ExportFormat } from './export-formats';
import { say } from './messages';
import { requestLocale } from './request-locale';
import { transferTasks } from './tasks';

/** A picture's name and its two headers. */
const ZIP_BYTES_OF_PICTURE = 300;

/** Their IDs are in the address, of which a proxy may take no more than 8 kB. */
const MOST_CHOSEN_DECKS = 200;

/** By ID. */
type Pictures = Map<string, { name: string; size: number }>;

export async function exportDeck(
  context: Context,
  response: Response,
  id: string,
  format: ExportFormat,
): Promise<void> {
  const deck = await requireDeck(context, 'view', id);
  await send(context, response, deck.title, [deck], format);
}

export async function exportCollection(
  context: Context,
  response: Response,
  id: string,
): Promise<void> {
  requireCollection(context.viewer, 'view', id);
  const { title, decks } = await context.db.collection.findUniqueOrThrow({
    where: { id },
    include: { decks: { where: { deletedAt: null }, orderBy: { createdAt: 'asc' } } },
  });
  await send(context, response, title, decks, 'ARCHIVE');
}

/** Each once, in the order given. */
export async function requireChosenDecks({ db, viewer }: Context, ids: string[]): Promise<Deck[]> {
  const distinct = [...new Set(ids)];
  if (distinct.length === 0) throw new Refusal('BAD_USER_INPUT', sayOfDecks.noneChosen());
  if (distinct.length > MOST_CHOSEN_DECKS) {
    throw new Refusal('LIMIT_EXCEEDED', sayOfDecks.tooManyToExport({ most: MOST_CHOSEN_DECKS }));
  }
  const decks = await db.deck.findMany({ where: { id: { in: distinct } } });
  const byId = new Map(decks.map((deck) => [deck.id, deck]));
  return distinct.map((id) => checkDeck(viewer, 'view', byId.get(id)));
}

export async function exportChosenDecks(
  context: Context,
  response: Response,
  ids: string[],
): Promise<void> {
  const decks = await requireChosenDecks(context, ids);
  const { title } = decks[0] as Deck;
  const name = context.word(sayOfDecks.archiveName({ title, others: decks.length - 1 }));
  await send(context, response, name, decks, 'ARCHIVE');
}

function tooLargeToImport(format: ExportFormat): Refusal {
  return new Refusal(
    'LIMIT_EXCEEDED',
    format === 'ARCHIVE'
      ? say.archiveTooLarge({
          cards: limits.cardsInArchive,
          textMegabytes: limits.textBytesInDeck / 2 ** 20,
          megabytes: MAX_ARCHIVE_BYTES / 2 ** 20,
        })
      : say.fileTooLarge({ megabytes: MAX_FILE_BYTES / 2 ** 20 }),
  );
}

/** The text is written first, so that a slow download holds no cards in memory. Pictures follow one by one. */
async function send(
  context: Context,
  response: Response,
  title: string,
  decks: Deck[],
  format: ExportFormat,
): Promise<void> {
  const { db, files, request } = context;
  const textBytes = decks.reduce((sum, deck) => sum + deck.textBytes, 0);
  const cardCount = decks.reduce((sum, deck) => sum + deck.cardCount, 0);
  if (textBytes > limits.textBytesInDeck || cardCount > limits.cardsInArchive) {
    throw tooLargeToImport(format);
  }

  await files.withNewFile(async (into) => {
    const { text, pictures } = await withRoomFor(context, textBytes, () =>
      writeText(context, decks, format, into),
    );
    if (!isImportable(format, text, pictures)) throw tooLargeToImport(format);
    const content = readFile(files, text);
    const pack = format === 'ARCHIVE' ? writeArchive : writeAnkiPackage;
    await sendDownload(request, response, {
      title,
      extension: EXTENSIONS[format],
      ...(holdsPictures(format)
        ? { content: pack(content, loadPictures(db, pictures)) }
        : { content, size: text.size }),
    });
  });
}

function isImportable(format: ExportFormat, text: StoredFile, pictures: Pictures): boolean {
  const bytes = [...pictures.values()].reduce(
    (sum, { size }) => sum + size + ZIP_BYTES_OF_PICTURE,
    text.size,
  );
  if (format !== 'ARCHIVE') return bytes <= MAX_FILE_BYTES;
  return (
    text.size <= MAX_PART_BYTES &&
    bytes <= MAX_ARCHIVE_BYTES &&
    pictures.size <= limits.picturesInArchive
  );
}

async function writeText(
  context: Context,
  sources: Deck[],
  format: ExportFormat,
  into: string,
): Promise<{ text: StoredFile; pictures: Pictures }> {
  const pictures: Pictures = new Map();
  // A format that holds no pictures needs only to know that there is one.
  const toFace = ({ pictureId, ...words }: StoredFace): ListFace => ({
    ...words,
    picture: pictures.get(pictureId ?? '')?.name ?? pictureId,
  });
  const decks: ListDeck<IdentifiedCard>[] = [];
  for (const deck of sources) {
    const stored = await loadCards(context, deck);
    const pictureIds = holdsPictures(format) ? pictureIdsOn(stored) : [];
    await inParts(statementByStatement(context.db), pictureIds, async (db, ids) => {
      const select = { id: true, mediaType: true, size: true };
      for (const { id, mediaType, size } of await db.picture.findMany({
        where: { id: { in: ids } },
        select,
      })) {
        pictures.set(id, { name: `${id}.${mediaType.split('/')[1]}`, size });
      }
    });
    const cards = stored.map(({ id, front, back }) => ({
      id,
      front: toFace(front),
      back: toFace(back),
    }));
    decks.push({ ...detailsOf(deck), credit: deck.credit, cards });
  }
  const wanted = {
    format,
    decks,
    into,
    language: context.locale,
    locale: requestLocale(context.request),
  };
  return {
    text: await runTask(context, transferTasks.writeExport, wanted),
    pictures,
  };
}

async function* loadPictures(db: Db, pictures: Pictures): AsyncGenerator<[string, Uint8Array]> {
  for (const [id, { name }] of pictures) {
    const { bytes } = await db.picture.findUniqueOrThrow({
      where: { id },
      select: { bytes: true },
    });
    yield [name, bytes];
  }
}
