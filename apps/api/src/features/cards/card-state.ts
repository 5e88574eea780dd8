import {
  isSameFace,
  type Face,
  type PictureNotes,
  type Side,
  withPictureNotes,
} from '@deckwright/deck';
import type { Card as CardRow } from '../../generated/prisma/client';

/** A face as rows and history hold it. */
export type StoredFace = Omit<Face, 'picture'> & { pictureId: string | null };

export function toFace({ pictureId, ...words }: StoredFace): Face<{ id: string }> {
  return { ...words, picture: pictureId === null ? null : { id: pictureId } };
}

/** For a face from a program or a file that says nothing of its picture: the same picture keeps its notes. */
export function keepingPictureNotes(old: StoredFace, next: StoredFace): StoredFace {
  return next.pictureId === old.pictureId ? withPictureNotes(next, old.pictureNotes) : next;
}

/** What a card is, apart from its bookkeeping. History keeps these. */
export type CardContent = { position: number; front: StoredFace; back: StoredFace };

export interface CardState extends CardContent {
  id: string;
  revision: number;
  frontRevision: number;
  backRevision: number;
  removed: boolean;
}

/** A card as it is stored, if it is, and as it is to be. */
export interface CardUpdate {
  before: CardState | undefined;
  after: CardState;
}

export function sameFace(a: StoredFace, b: StoredFace): boolean {
  return isSameFace(toFace(a), toFace(b));
}

function textBytesOn({ text, html = '', hint, pictureNotes }: Omit<Face, 'picture'>): number {
  const notes = pictureNotes
    ? Buffer.byteLength(pictureNotes.description + pictureNotes.credit)
    : 0;
  return Buffer.byteLength(text) + Buffer.byteLength(html) + Buffer.byteLength(hint) + notes;
}

export function textBytesOf(card: Record<Side, Omit<Face, 'picture'>> | null): number {
  return card ? textBytesOn(card.front) + textBytesOn(card.back) : 0;
}

export function contentOf(card: CardState | undefined): CardContent | null {
  return card && !card.removed
    ? { position: card.position, front: card.front, back: card.back }
    : null;
}

/** The card with new content. Only a changed face makes a new revision. */
export function revise(id: string, card: CardState | undefined, content: CardContent): CardState {
  const next = (card?.revision ?? 0) + 1;
  const revisionOf = (side: Side): number =>
    card && sameFace(card[side], content[side]) ? card[`${side}Revision`] : next;
  const frontRevision = revisionOf('front');
  const backRevision = revisionOf('back');
  const revision = Math.max(frontRevision, backRevision);
  return { ...content, id, revision, frontRevision, backRevision, removed: false };
}

export type CardColumns = Omit<CardRow, 'deckId' | 'deckVersion' | 'searchText'>;

function faceIn(row: CardColumns, side: Side): StoredFace {
  const html = row[`${side}Html`];
  const pictureNotes = row[`${side}PictureNotes`] as PictureNotes | null;
  const face: StoredFace = {
    text: row[`${side}Text`],
    hint: row[`${side}Hint`],
    pictureId: row[`${side}PictureId`],
  };
  if (html !== null) face.html = html;
  if (pictureNotes) face.pictureNotes = pictureNotes;
  return face;
}

export function toCardState(row: CardColumns): CardState {
  return {
    id: row.id,
    position: row.position,
    front: faceIn(row, 'front'),
    back: faceIn(row, 'back'),
    revision: row.revision,
    frontRevision: row.frontRevision,
    backRevision: row.backRevision,
    removed: row.removed,
  };
}
