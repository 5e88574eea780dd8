import { BLANK_FACE, isSameFace, SIDES, type PictureNotes, type Side } from '@deckwright/deck';
import { isOverLimit, isWaiting, type Card, type CardFace, type SavedCard } from './card';
import { cardOf, isContested, type Draft, type WorkingCopy } from './working-copy';

export type FaceInput = ({ text: string } | { html: string }) & {
  hint: string;
  pictureId: string | null;
  pictureNotes: PictureNotes | null;
};

type FaceInputs = Partial<Record<Side, FaceInput>>;

export type CardChange =
  | { add: { id: string; afterId: string | null; atStart: boolean } & FaceInputs }
  | { update: { id: string; expectedRevision: number } & FaceInputs }
  | { move: { id: string; afterId: string | null } }
  | { remove: { id: string; expectedRevision: number } };

export function toFaceInput({ text, html, hint, picture, pictureNotes }: CardFace): FaceInput {
  const words = html === undefined ? { text } : { html };
  return { ...words, hint, pictureId: picture?.id ?? null, pictureNotes: pictureNotes ?? null };
}

function inputsOf(card: Card, sent: readonly Side[]): FaceInputs {
  return Object.fromEntries(
    sent.map((side) => [side, toFaceInput(isOverLimit(card[side]) ? BLANK_FACE : card[side])]),
  );
}

function sidesToUpdate(draft: Draft, saved: SavedCard): Side[] {
  return SIDES.filter((side) => {
    const mine = draft[side];
    if (!mine || isOverLimit(mine.face) || isWaiting(mine.face)) return false;
    return !isSameFace(mine.face, saved[side]) && !isContested(mine, saved[side]);
  });
}

/** If the answer is lost, finding these faces on the server later must not look like a conflict. */
function markSent(draft: Draft, sent: readonly Side[]): Draft {
  const marked: Draft = { ...draft, place: draft.place && 'sent' };
  for (const side of sent) {
    const mine = draft[side];
    if (mine) marked[side] = { ...mine, mayReplace: [...mine.mayReplace, mine.face] };
  }
  return marked;
}

/** What to send of a settled copy, and the copy once it is sent. What is in conflict, too long or without its picture waits. */
export function outgoing(copy: WorkingCopy): { changes: CardChange[]; copy: WorkingCopy } {
  const changes: CardChange[] = [];
  const drafts = new Map(copy.drafts);
  let afterId: string | null = null;

  for (const id of copy.order) {
    const draft = copy.drafts.get(id);
    const saved = copy.saved.get(id);
    const isNew =
      draft?.intent === 'add' && !SIDES.some((side) => isWaiting(cardOf(copy, id)[side]));
    if (draft && saved) {
      const sent = sidesToUpdate(draft, saved);
      if (sent.length > 0) {
        changes.push({
          update: { id, expectedRevision: saved.revision, ...inputsOf(cardOf(copy, id), sent) },
        });
      }
      if (draft.place) changes.push({ move: { id, afterId } });
      drafts.set(id, markSent(draft, sent));
    } else if (isNew) {
      changes.push({
        add: { id, afterId, atStart: !afterId, ...inputsOf(cardOf(copy, id), SIDES) },
      });
      drafts.set(id, markSent(draft, SIDES));
    }
    if (saved || isNew) afterId = id;
  }

  // Removals go first, to make room in a deck that is full.
  const removals = [...copy.drafts].flatMap(([id, { intent }]): CardChange[] => {
    const saved = copy.saved.get(id);
    return saved && intent === 'remove'
      ? [{ remove: { id, expectedRevision: saved.revision } }]
      : [];
  });
  return { changes: [...removals, ...changes], copy: { ...copy, drafts } };
}
