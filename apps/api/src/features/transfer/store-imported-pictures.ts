import { buffer } from 'node:stream/consumers';
import { Refusal } from '@deckwright/deck';
import { requireSmallEnoughPicture } from '@deckwright/render';
import { catalogue as renderCatalogue } from '@deckwright/render/messages';
import type { Context } from '../../platform/context/context';
import { whileAwaited } from '../../platform/context/request-task';
import { readFile } from '../../platform/files/stored-files';
import { storePicture } from '../uploads/pictures';
import { requireUploadRoom } from '../uploads/upload-quota';
import type { ReadImport } from './read-source';
import { rememberingLastChunk } from './remember-chunk';
import { withPictureIds } from './rename-pictures';

/**
 * Gives back the decks with their pictures named by ID. The pictures count as uploads until a deck
 * holds them, so an import that fails later leaves nothing for good.
 */
export async function storeImportedPictures(
  context: Context,
  read: ReadImport,
): Promise<ReadImport> {
  const { pictures } = read;
  if (!pictures?.parts.length) return read;
  const { file, parts } = pictures;
  await requireUploadRoom(context.db, context.viewer.id, file.size);
  await context.files.requireRoom(file.size);

  const chunks = rememberingLastChunk(context.files);
  const ids = new Map<string, string>();
  for (const { name, start, end } of parts) {
    try {
      requireSmallEnoughPicture(end - start);
      const bytes = await buffer(readFile(chunks, file, start, end));
      const stored = await storePicture(context, { name, bytes });
      if (stored) ids.set(name, stored.id);
    } catch (error) {
      whileAwaited(context.request).throwIfAborted();
      // A teacher cannot mend one picture inside someone else's Anki package.
      if (!isFaultOfPicture(error)) throw error;
    }
  }

  const idOf = (name: string): string | null => ids.get(name) ?? null;
  return {
    ...read,
    decks: read.decks.map((deck) => ({ ...deck, cards: withPictureIds(deck.cards, idOf) })),
    unreadPictures: parts.map(({ name }) => name).filter((name) => !ids.has(name)),
  };
}

/** As against a full disk or a busy server, which must not cost a deck its pictures. */
function isFaultOfPicture(error: unknown): boolean {
  return error instanceof Refusal && error.reason.id in renderCatalogue;
}
