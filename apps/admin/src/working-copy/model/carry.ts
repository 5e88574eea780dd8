import { htmlOf, isSameFace, SIDES, withPictureNotes } from '@deckwright/deck';
import { v4 as newId } from 'uuid';
import type { Card, CardFace } from './card';
import type { Change, FaceChange } from './change';
import { settings } from './details';
import { placementsIn } from './order';
import { cardOf, detailsOf, type WorkingCopy } from './working-copy';

const contentOf = (card: Card): string =>
  JSON.stringify(
    SIDES.map((side) => [htmlOf(card[side]), card[side].hint, card[side].picture?.id]),
  );

/** A copy's cards have new IDs, so each is paired with the first unpaired one that reads the same. */
function pairCards(source: WorkingCopy, target: WorkingCopy): Map<string, string> {
  const twins = new Map<string, string[]>();
  for (const id of target.order.toReversed()) {
    const content = contentOf(cardOf(target, id));
    twins.set(content, [...(twins.get(content) ?? []), id]);
  }
  const saved = [...source.saved.values()].sort((a, b) => a.position - b.position);
  return new Map(
    saved.flatMap((card): [string, string][] => {
      const twin = twins.get(contentOf(card))?.pop();
      return twin ? [[card.id, twin]] : [];
    }),
  );
}

/** Nobody may use the pictures of a deck that they can no longer see. */
function withOwnPictures(source: WorkingCopy, id: string): Card {
  const own = (face: CardFace): CardFace =>
    face.picture?.url ? withPictureNotes({ ...face, picture: null }, null) : face;
  const { front, back } = cardOf(source, id);
  return { id, front: own(front), back: own(back) };
}

/** The change that does to a fresh copy of a deck what is unsaved in the deck itself. */
export function carryOver(source: WorkingCopy, target: WorkingCopy, isSourceGone: boolean): Change {
  const twins = pairCards(source, target);
  const faces: FaceChange[] = [];
  const add: Card[] = [];
  const remove: Card[] = [];
  const placed = new Set<string>();

  for (const [id, draft] of source.drafts) {
    const twin = twins.get(id);
    const mine = isSourceGone ? withOwnPictures(source, id) : cardOf(source, id);
    if (draft.intent === 'remove') {
      if (twin) remove.push(cardOf(target, twin));
      continue;
    }
    const theirs = twin ? cardOf(target, twin) : null;
    const twinId = twin ?? newId();
    twins.set(id, twinId);
    if (draft.place || !theirs) placed.add(twinId);
    if (!theirs) add.push({ ...mine, id: twinId });
    for (const side of SIDES) {
      if (theirs && !isSameFace(theirs[side], mine[side]))
        faces.push({ id: twinId, side, from: theirs[side], to: mine[side] });
    }
  }

  const order = source.order.flatMap((id) => twins.get(id) ?? []);
  const wanted = detailsOf(source);
  return {
    ...{ faces, add, remove },
    place: placementsIn(order, (id) => placed.has(id)),
    tags: source.draftDetails.tags,
    settings: settings
      .filter((setting) => source.draftDetails[setting])
      .map((setting) => ({ setting, from: detailsOf(target)[setting], to: wanted[setting] })),
  };
}
