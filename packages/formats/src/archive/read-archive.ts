import { Refusal, withPictureNotes, withWords, wordsOfHtml } from '@deckwright/deck';
import { findProblem, noCards } from '../cards/find-problem';
import { emptyIfDamaged, unlessDamaged } from '../damaged-file';
import type { ListFace } from '../deck';
import { archiveTooLarge, MAX_ARCHIVE_BYTES } from '../limits';
import { say } from '../messages';
import type { Reading } from '../reading';
import type { Zip } from '../zip/open-zip';
import {
  Envelope,
  FORMATTED_VERSION,
  MANIFEST,
  Manifest,
  PICTURE_FOLDER,
  VERSION,
} from './manifest';

/** The markup is read afresh, and the text made from it, so that the two agree. */
function formatted(face: ListFace, html: string, place: { deck: string; card: number }): ListFace {
  try {
    return withWords(face, wordsOfHtml(html));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, say.wrongFormatting({ ...place, reason: error.reason }));
  }
}

export async function readArchive(zip: Zip): Promise<Reading> {
  if (zip.unpackedBytes > MAX_ARCHIVE_BYTES) throw archiveTooLarge();
  const json: unknown = await unlessDamaged(async () =>
    JSON.parse(new TextDecoder().decode(await zip.read(MANIFEST))),
  );
  if ((Envelope.safeParse(json).data?.version ?? 0) > VERSION) {
    throw new Refusal('BAD_USER_INPUT', say.newerArchive());
  }
  const { data, error } = Manifest.safeParse(json);
  if (error) {
    throw new Refusal(
      'BAD_USER_INPUT',
      say.wrongManifest({ file: MANIFEST, path: String(error.issues[0]?.path.join('.')) }),
    );
  }

  const decks = data.decks.map((deck) => ({
    ...deck,
    cards: deck.cards.map(({ front, back }, index) => {
      const place = { deck: deck.title, card: index + 1 };
      const read = ({ html, ...face }: ListFace): ListFace => {
        const noted = withPictureNotes(face, face.picture === null ? null : face.pictureNotes);
        return html === undefined || data.version < FORMATTED_VERSION
          ? noted
          : formatted(noted, html, place);
      };
      return { front: read(front), back: read(back), row: place.card };
    }),
  }));
  const cards = decks.flatMap((deck) => deck.cards);
  for (const { picture } of cards.flatMap(({ front, back }) => [front, back])) {
    if (picture !== null && !zip.names.has(PICTURE_FOLDER + picture)) {
      throw new Refusal('BAD_USER_INPUT', say.lacksPicture({ picture }));
    }
  }
  const problem = decks.map((deck) => findProblem(deck.cards)).find(Boolean) ?? null;
  return {
    dialect: { kind: 'ARCHIVE' },
    layout: null,
    decks,
    skipped: [],
    problem: cards.length === 0 ? noCards() : problem,
    loadPicture: emptyIfDamaged((name) => zip.read(PICTURE_FOLDER + name)),
  };
}
