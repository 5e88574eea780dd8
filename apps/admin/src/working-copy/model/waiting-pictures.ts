// A picture is on its card from the moment it is added, and is uploaded with the next save.
import { SIDES, withPictureNotes } from '@deckwright/deck';
import { isBlankCard, type Card, type CardFace, type CardPicture } from './card';
import type { Change } from './change';
import { cardOf, type Draft, type WorkingCopy } from './working-copy';

/** The IDs of the pictures in these drafts that are not on the server yet. */
export function waitingPictureIds(drafts: Iterable<[string, Draft]>): string[] {
  return [...drafts].flatMap(([, draft]) =>
    SIDES.flatMap((side) => {
      const picture = draft.intent !== 'remove' && draft[side]?.face.picture;
      return picture && !picture.url ? [picture.id] : [];
    }),
  );
}

/** What became of a waiting picture. Null where the server refused the file. */
export interface Arrival {
  id: string;
  picture: CardPicture | null;
}

function inFace(face: CardFace, { id, picture }: Arrival, former?: CardFace): CardFace {
  if (face.picture?.id !== id) return face;
  if (picture) return { ...face, picture };
  return withPictureNotes({ ...face, picture: former?.picture ?? null }, former?.pictureNotes);
}

function inCard(card: Card, arrival: Arrival): Card {
  return { id: card.id, front: inFace(card.front, arrival), back: inFace(card.back, arrival) };
}

export function arriveInChange(change: Change, arrival: Arrival): Change {
  return {
    ...change,
    faces: change.faces?.map(({ from, to, ...place }) => ({
      ...place,
      from: inFace(from, arrival, to),
      to: inFace(to, arrival, from),
    })),
    add: change.add?.map((card) => inCard(card, arrival)),
    remove: change.remove?.map((card) => inCard(card, arrival)),
  };
}

/** A refused file leaves its card as it was, and takes with it a card that was added for it. */
export function arriveInCopy(copy: WorkingCopy, arrival: Arrival): WorkingCopy {
  const drafts = new Map(copy.drafts);
  const next = { ...copy, drafts };
  for (const [id, draft] of copy.drafts) {
    if (!SIDES.some((side) => draft[side]?.face.picture?.id === arrival.id)) continue;
    const changed = { ...draft, base: inCard(draft.base, arrival) };
    for (const side of SIDES) {
      const mine = draft[side];
      if (!mine) continue;
      const former = copy.saved.get(id)?.[side];
      changed[side] = {
        face: inFace(mine.face, arrival, former),
        mayReplace: mine.mayReplace.map((face) => inFace(face, arrival, former)),
      };
    }
    drafts.set(id, changed);
    if (draft.intent !== 'add' || !isBlankCard(cardOf(next, id))) continue;
    drafts.set(id, { ...changed, intent: 'remove' });
    next.order = next.order.filter((other) => other !== id);
  }
  return next;
}
