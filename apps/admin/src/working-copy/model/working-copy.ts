import { isSameFace, SIDES, type Side } from '@deckwright/deck';
import { blankCard, isOverLimit, type Card, type CardFace, type SavedCard } from './card';
import { contestedSettings, withDraft, type Details, type DetailsDraft } from './details';

export interface FaceDraft {
  face: CardFace;
  /** The face that this edit started from, and those it has sent. Anything else is a colleague's work. */
  mayReplace: CardFace[];
}

/** What the editor wants of one card, and the server is not yet known to hold. */
export interface Draft extends Partial<Record<Side, FaceDraft>> {
  /** "spared" is a removal that was called off, because a colleague had changed the card. */
  intent: 'edit' | 'add' | 'remove' | 'spared';
  /** The card as last seen, in case the server does not hold it. */
  base: Card;
  /** "sent" is on its way to the server, and has not been moved again since. */
  place?: 'unsent' | 'sent';
}

/**
 * A deck as one editor has it: what the server last said, with their drafts on top.
 * Drafts are states and not a log of steps, so sending them twice does no harm.
 */
export interface WorkingCopy {
  version: number;
  savedDetails: Details;
  saved: ReadonlyMap<string, SavedCard>;
  draftDetails: DetailsDraft;
  drafts: ReadonlyMap<string, Draft>;
  /** The cards as shown. */
  order: readonly string[];
  /** The card that the editor is in, which no colleague can take from under them. */
  cursor?: { id: string; hasTyped: boolean };
}

export function detailsOf(copy: WorkingCopy): Details {
  return withDraft(copy.savedDetails, copy.draftDetails);
}

export function cardOf(copy: WorkingCopy, id: string): Card {
  const draft = copy.drafts.get(id);
  const card = copy.saved.get(id) ?? draft?.base ?? blankCard(id);
  return draft
    ? { id, front: draft.front?.face ?? card.front, back: draft.back?.face ?? card.back }
    : card;
}

export function isShown(copy: WorkingCopy, id: string): boolean {
  const draft = copy.drafts.get(id);
  return draft ? draft.intent !== 'remove' : copy.saved.has(id);
}

export function hasUnsaved(copy: WorkingCopy): boolean {
  return copy.drafts.size > 0 || Object.keys(copy.draftDetails).length > 0;
}

/** Whether saving the draft would overwrite a face that its editor has never seen. */
export function isContested(draft: FaceDraft | undefined, saved: CardFace): boolean {
  return !!draft && ![draft.face, ...draft.mayReplace].some((face) => isSameFace(face, saved));
}

export type Conflict =
  | { kind: 'face'; side: Side; mine: CardFace; theirs: CardFace }
  | { kind: 'theyRemoved' }
  | { kind: 'theyChanged' };

export function conflictsOf(copy: WorkingCopy, id: string): Conflict[] {
  const draft = copy.drafts.get(id);
  const saved = copy.saved.get(id);
  if (!draft || draft.intent === 'remove') return [];
  if (draft.intent === 'spared') return [{ kind: 'theyChanged' }];
  if (!saved) return draft.intent === 'add' ? [] : [{ kind: 'theyRemoved' }];
  return SIDES.flatMap((side): Conflict[] => {
    const mine = draft[side];
    return mine && isContested(mine, saved[side])
      ? [{ kind: 'face', side, mine: mine.face, theirs: saved[side] }]
      : [];
  });
}

/** The cards that cannot be saved until their editor does something. */
export function heldIds(copy: WorkingCopy): string[] {
  return [...copy.drafts]
    .filter(
      ([id, draft]) =>
        conflictsOf(copy, id).length > 0 ||
        (draft.intent !== 'remove' &&
          SIDES.some((side) => draft[side] && isOverLimit(draft[side].face))),
    )
    .map(([id]) => id);
}

export function needsChoice(copy: WorkingCopy): boolean {
  return heldIds(copy).length + contestedSettings(copy.savedDetails, copy.draftDetails).length > 0;
}
