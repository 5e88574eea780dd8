import {
  charactersOn,
  deckLimits,
  isTooLong,
  type Message,
  MOST_CHARACTERS_IN_PICTURE_NOTE,
  type PictureNotes,
  Refusal,
  type Side,
  withPictureNotes,
  type Words,
  wordsOfHtml,
} from '@deckwright/deck';
import { toFace, type StoredFace } from '../cards/card-state';
import { FaceInput } from './card-inputs';
import { say } from './messages';

/** Which face it is, for a refusal: of a card that is added or edited, or of the one with that number. */
type Place = { side: Side; card: 'added' | 'edited' | number; cardId?: string | null };

function readWords({ text, html }: FaceInput): Words {
  if (html == null) return { text: text ?? '' };
  const words = wordsOfHtml(html);
  // A face that was read from the API has both, and may be sent back as it is.
  if (text && text !== words.text) throw new Refusal('BAD_USER_INPUT', say.textAndHtml());
  return words;
}

function readPictureNotes({ pictureId, pictureNotes }: FaceInput): PictureNotes | null {
  if (!pictureId || !pictureNotes) return null;
  const most = MOST_CHARACTERS_IN_PICTURE_NOTE;
  if (Math.max(pictureNotes.description.length, pictureNotes.credit.length) <= most)
    return pictureNotes;
  throw new Refusal('LIMIT_EXCEEDED', say.pictureNotesTooLong({ most }));
}

function checkFace(input: FaceInput): StoredFace {
  const stored: StoredFace = {
    hint: input.hint ?? '',
    pictureId: input.pictureId ?? null,
    ...readWords(input),
  };
  const face = toFace(stored);
  if (!isTooLong(face)) return withPictureNotes(stored, readPictureNotes(input));
  const values = { count: charactersOn(face), most: deckLimits.charactersOnFace };
  throw new Refusal('LIMIT_EXCEEDED', say.faceTooLong(values));
}

function refusalAt({ side, card }: Place, reason: Message): Message {
  if (typeof card === 'number') return say.numberedFaceRefused({ side, number: card, reason });
  return (card === 'added' ? say.newFaceRefused : say.faceRefused)({ side, reason });
}

export function readFace(input: FaceInput | null | undefined, place: Place): StoredFace {
  try {
    return checkFace(input ?? {});
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const details = place.cardId ? { cardIds: [place.cardId] } : {};
    throw new Refusal(error.code, refusalAt(place, error.reason), details);
  }
}
