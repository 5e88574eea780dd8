import { asSeen, isBlank, withPictureNotes, withWords, type Words } from '@deckwright/deck';
import type { StoredFace } from '../../cards/card-state';
import type { Faces } from './pair-rows';
import { asTyped, withoutCapitals } from './spelling';

type Fold = (text: string) => string;

const inAnyCase: Fold = (text) => withoutCapitals(asTyped(text));

const kindsOfMarkup = ({ html = '' }: Words): Set<string> => new Set(html.match(/<(?!br)\w+/g));

/** A file that cannot hold readings or formulas must not take them from a card. */
function isRicher(next: Words, old: Words): boolean {
  const kinds = kindsOfMarkup(next);
  return kinds.size > 0 && [...kindsOfMarkup(old)].every((kind) => kinds.has(kind));
}

const isOther = (next: string, old: string, fold: Fold): boolean =>
  next !== old && !isBlank(next) && fold(next) !== fold(old);

function overlayFace(
  old: StoredFace,
  next: StoredFace,
  foldText: Fold,
  foldHint: Fold,
): StoredFace {
  const isReformatted = isRicher(next, old) && asSeen(next.text) === asSeen(old.text);
  const face = {
    ...(isReformatted || isOther(next.text, old.text, foldText) ? withWords(old, next) : old),
    hint: isOther(next.hint, old.hint, foldHint) ? next.hint : old.hint,
    pictureId: next.pictureId ?? old.pictureId,
  };
  const isNoted = next.pictureId !== null && next.pictureNotes !== undefined;
  return isNoted || face.pictureId !== old.pictureId
    ? withPictureNotes(face, next.pictureNotes)
    : face;
}

/** The card after an update. It keeps what the row leaves empty, or only autocorrects. */
export function overlay(card: Faces, row: Faces): Faces {
  // Beside a front as the deck has it, a new capital is the teacher's own: hund to Hund.
  const fold = isOther(row.front.text, card.front.text, asTyped) ? inAnyCase : asTyped;
  return {
    front: overlayFace(card.front, row.front, inAnyCase, fold),
    back: overlayFace(card.back, row.back, fold, fold),
  };
}
