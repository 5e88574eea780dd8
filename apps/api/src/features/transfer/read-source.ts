import { parseInput, Refusal } from '@deckwright/deck';
import type { Choices } from '@deckwright/formats';
import type { Context } from '../../platform/context/context';
import { SMALL_BYTES, withRoomFor } from '../../platform/context/memory-room';
import { POINTS, spend } from '../../platform/context/request-cost';
import { runTask } from '../../platform/context/request-task';
import type { StoredFile } from '../../platform/files/stored-files';
import { requireOneField } from '../../platform/graphql/one-field';
import { limits } from '../../platform/limits';
import { requireCollection, requireDeck } from '../access/deck-policy';
import { deckDetailsSchema } from '../decks/deck-details';
import type { Deck } from '../decks/deck-type';
import { findListIds, findListUpload } from '../uploads/list-uploads';
import { chooseDecks } from './choose-decks';
import { choicesIn } from './import-choices';
import type { DeckImportInput } from './import-input';
import type { ReadSource } from './import-task';
import { say } from './messages';
import { requestLocale } from './request-locale';
import { transferTasks } from './tasks';

export interface ReadImport extends ReadSource {
  /** The names of the file's pictures that are known to be broken. */
  unreadPictures: string[];
  /** The names of the files among `pictures` that are something else. */
  notPictures: string[];
}

const languagesSchema = deckDetailsSchema.pick({ frontLanguage: true, backLanguage: true });

/** What a file may hold in text, for its size. A zip can hold more, so none counts as small. */
function textBytesOfFile({ size }: StoredFile): number {
  return Math.min(Math.max(4 * size, SMALL_BYTES), limits.textBytesInDeck);
}

/**
 * Checks that the viewer may put cards there, reads the list off the main thread, and hands it to
 * `use`, with the deck that it is for.
 */
export async function withSource<Result>(
  context: Context,
  input: DeckImportInput,
  { isPreview }: { isPreview: boolean },
  use: (read: ReadImport, deck: Deck | null) => Promise<Result>,
): Promise<Result> {
  const { deckId, collectionId, fileId, text, html, pictures } = input;
  if (deckId != null && collectionId != null) {
    throw new Refusal('BAD_USER_INPUT', say.deckAndCollection());
  }
  if (collectionId != null) requireCollection(context.viewer, 'edit', collectionId);
  const deck = deckId == null ? null : await requireDeck(context, 'edit', deckId);
  requireOneField({ fileId, text, pictures }, say.oneSource());
  if (html != null && text == null) throw new Refusal('BAD_USER_INPUT', say.htmlWithoutText());

  const languages = Object.values(parseInput(languagesSchema, deck ?? input));
  const choices: Choices = {
    ...choicesIn(input),
    languages: languages.filter((language) => language !== null),
    locale: requestLocale(context.request),
    language: context.locale,
  };
  spend(context, POINTS.threadTask + (deck?.cardCount ?? 0) * POINTS.cardRead);
  const upload = fileId == null ? null : await findListUpload(context, fileId);
  const listIds = await findListIds(context, pictures?.map(({ id }) => id) ?? []);
  const pasted = pictures
    ? { pictures: pictures.filter(({ id }) => !listIds.has(id)) }
    : { text: text ?? '', html: html ?? undefined };
  const notPictures = (pictures ?? []).filter(({ id }) => listIds.has(id));
  const source = upload ? { upload: upload.file } : pasted;
  const bytes = upload
    ? textBytesOfFile(upload.file)
    : Buffer.byteLength(text ?? '') + Buffer.byteLength(html ?? '');
  // Pasted HTML and Markdown can hold them too, as data.
  const mayHoldPictures = !pictures;
  const idsInDeck = isPreview && mayHoldPictures && deck ? await pictureIdsOf(context, deck) : null;

  async function readAndUse(unpackInto: string | null): Promise<Result> {
    const read = await runTask(
      context,
      transferTasks.readImport,
      { source, choices, unpackInto, idsInDeck },
      { bytes },
    );
    for (const { cards } of read.decks) spend(context, cards.length * POINTS.cardRead);
    const unread = [...(read.previewed ?? [])].filter(([, { id }]) => id === null);
    return use(
      {
        ...read,
        decks: read.problem && input.decks ? [] : chooseDecks(read.decks, input, upload?.name),
        unreadPictures: unread.map(([name]) => name),
        notPictures: notPictures.map(({ fileName }) => fileName),
      },
      deck,
    );
  }
  return withRoomFor(context, bytes + (deck?.textBytes ?? 0), () =>
    mayHoldPictures && !isPreview ? context.files.withNewFile(readAndUse) : readAndUse(null),
  );
}

async function pictureIdsOf({ db }: Context, deck: Deck): Promise<string[]> {
  const held = await db.deckPicture.findMany({
    where: { deckId: deck.id },
    select: { pictureId: true },
  });
  return held.map(({ pictureId }) => pictureId);
}
