import { isBlank, SIDES, withPictureNotes, type PictureNotes, type Side } from '@deckwright/deck';
import type { Card, CardPicture } from '../../../working-copy/model/card';
import type { FaceChange } from '../../../working-copy/model/change';
import { cardOf, isShown, type WorkingCopy } from '../../../working-copy/model/working-copy';

/** An emoji prints as a drawing. */
const EMOJI = /\p{Emoji_Presentation}|\uFE0F/u;

function needsPicture(card: Card): boolean {
  const text = card.front.text + card.back.text;
  return !isBlank(text) && !EMOJI.test(text) && SIDES.every((side) => !card[side].picture);
}

export function cardsNeedingPictures(copy: WorkingCopy): Card[] {
  return copy.order.map((id) => cardOf(copy, id)).filter(needsPicture);
}

export interface Illustration {
  /** As it was when its picture was chosen. */
  card: Card;
  picture: CardPicture;
  notes: PictureNotes;
}

/** A card that a colleague has since removed, reworded or illustrated is left alone. */
export function illustrate(copy: WorkingCopy, side: Side, chosen: Illustration[]): FaceChange[] {
  return chosen.flatMap(({ card, picture, notes }) => {
    if (!isShown(copy, card.id)) return [];
    const now = cardOf(copy, card.id);
    if (!needsPicture(now) || SIDES.some((one) => now[one].text !== card[one].text)) return [];
    return {
      id: card.id,
      side,
      from: now[side],
      to: withPictureNotes({ ...now[side], picture }, notes),
    };
  });
}

/** Takes those pictures off again, and keeps whatever has been typed since. */
export function takeBack(copy: WorkingCopy, made: FaceChange[]): FaceChange[] {
  return made.flatMap(({ id, side, to }) => {
    const face = isShown(copy, id) ? cardOf(copy, id)[side] : null;
    if (!face || face.picture?.id !== to.picture?.id) return [];
    return { id, side, from: face, to: withPictureNotes({ ...face, picture: null }, null) };
  });
}
