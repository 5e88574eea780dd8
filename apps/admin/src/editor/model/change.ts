import { blankFace, isSameFace, sides, type Card, type Face, type Side } from './card';
import { arrange, placementsIn, type Placement } from './order';
import {
  cardOf,
  detailsOf,
  isShown,
  type Details,
  type Draft,
  type FaceDraft,
  type WorkingCopy,
} from './working-copy';

export interface FaceChange {
  id: string;
  side: Side;
  /** What the change expects to find. An undo that finds a colleague's work instead becomes a conflict. */
  from: Face;
  to: Face;
}

/** One step that can be undone. Added cards are named in `place` too. */
export interface Change {
  faces?: FaceChange[];
  add?: Card[];
  remove?: Card[];
  place?: Placement[];
  details?: Partial<Details>;
}

function redraft(draft: FaceDraft | undefined, from: Face, face: Face): FaceDraft {
  return { face, mayReplace: draft?.mayReplace ?? [from] };
}

export function applyChange(copy: WorkingCopy, change: Change): WorkingCopy {
  const drafts = new Map(copy.drafts);
  const next = { ...copy, drafts, draftDetails: { ...copy.draftDetails, ...change.details } };
  const draftOf = (id: string): Draft =>
    drafts.get(id) ?? { intent: 'edit', base: cardOf(copy, id) };

  for (const card of change.add ?? []) {
    if (copy.saved.has(card.id) && isShown(copy, card.id)) continue;
    const draft: Draft = { ...drafts.get(card.id), intent: 'add', base: card };
    for (const side of sides) {
      if (!isSameFace(card[side], blankFace))
        draft[side] ??= redraft(undefined, blankFace, card[side]);
    }
    drafts.set(card.id, draft);
  }
  for (const { id, side, from, to } of change.faces ?? []) {
    if (!isShown(next, id)) continue;
    const draft = draftOf(id);
    const intent = draft.intent === 'spared' ? 'edit' : draft.intent;
    drafts.set(id, { ...draft, intent, [side]: redraft(draft[side], from, to) });
  }
  for (const card of change.remove ?? []) {
    const draft: Draft = { ...draftOf(card.id), intent: 'remove' };
    for (const side of sides) draft[side] ??= redraft(undefined, card[side], card[side]);
    drafts.set(card.id, draft);
  }
  if (!change.place?.length && !change.remove?.length) return next;

  const place = (change.place ?? []).filter(([id]) => isShown(next, id));
  for (const [id] of place) drafts.set(id, { ...draftOf(id), place: 'unsent' });
  return { ...next, order: arrange(copy.order, place).filter((id) => isShown(next, id)) };
}

/** The change that takes `change` back, given the copy as it was before. */
export function invertChange(copy: WorkingCopy, change: Change): Change {
  const displaced = new Set([
    ...(change.place ?? []).map(([id]) => id),
    ...(change.remove ?? []).map(({ id }) => id),
  ]);
  const details = Object.entries(detailsOf(copy)).filter(([key]) => key in (change.details ?? {}));
  return {
    faces: change.faces?.map((face) => ({ ...face, from: face.to, to: face.from })),
    add: change.remove?.filter(({ id }) => isShown(copy, id)).map(({ id }) => cardOf(copy, id)),
    remove: change.add?.filter(({ id }) => !isShown(copy, id)),
    place: displaced.size > 0 ? placementsIn(copy.order, (id) => displaced.has(id)) : undefined,
    details: Object.fromEntries(details),
  };
}
