import type { ListFace } from '@deckwright/formats';
import { isFailure } from '../failure';
import { storePicture } from '../files/pictures';
import type { Warning } from '../generation/warning-type';
import type { Context } from '../graphql/context';
import { requireUploadRoom } from '../guards/quotas';
import type { ReadImport } from './import-task';

const PICTURES_NAMED = 10;

/**
 * Gives back the decks with their pictures named by ID. The pictures count as uploads until a deck
 * holds them, so an import that fails later leaves nothing for good.
 */
export async function storeImportedPictures(
  context: Context,
  { decks, pictures }: ReadImport,
): Promise<{ decks: ReadImport['decks']; warnings: Warning[] }> {
  if (!pictures?.size) return { decks, warnings: [] };
  const size = [...pictures.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
  await requireUploadRoom(context.db, context.viewer.id, size);

  const ids = new Map<string | null, string>();
  for (const [name, { bytes }] of pictures) {
    const stored = await storePicture(context, { name, bytes }).catch((error: unknown) => {
      // A teacher cannot mend one picture inside someone else's Anki package.
      if (isFailure(error)) return null;
      throw error;
    });
    if (stored) ids.set(name, stored.id);
  }

  const byId = (face: ListFace): ListFace => ({ ...face, picture: ids.get(face.picture) ?? null });
  return {
    decks: decks.map((deck) => ({
      ...deck,
      cards: deck.cards.map(({ row, front, back }) => ({
        row,
        front: byId(front),
        back: byId(back),
      })),
    })),
    warnings: warnOfUnread([...pictures.keys()].filter((name) => !ids.has(name))),
  };
}

function warnOfUnread(names: string[]): Warning[] {
  if (names.length === 0) return [];
  const more = names.length > PICTURES_NAMED ? ` and ${names.length - PICTURES_NAMED} more` : '';
  const message = `These pictures could not be read, so their cards lack them: ${names.slice(0, PICTURES_NAMED).join(', ')}${more}.`;
  return [{ code: 'PICTURES_LEFT_OUT', message, cardIds: [] }];
}
