import type { Words } from './formatting/words';

/** A stored picture. Its ID is a hash of its bytes, so it may reach a printed file. */
export type Picture = {
  id: string;
  /** In pixels. */
  width: number;
  height: number;
};

/** Kept by the face, since one stored picture may be on the cards of many schools. */
export type PictureNotes = {
  /** For someone who cannot see the picture. */
  description: string;
  /** Its maker and licence, which every print carries. */
  credit: string;
};

/**
 * One side of a card. Text that is absent is the empty string. `Shown` is what its holder knows of
 * the picture: a size, an address or a file.
 */
export type Face<Shown = Picture> = Words & {
  hint: string;
  picture: Shown | null;
  /** Only with a picture. Set them with `withPictureNotes`. */
  pictureNotes?: PictureNotes;
};

export const SIDES = ['front', 'back'] as const;
export type Side = (typeof SIDES)[number];

export const BLANK_FACE: Face<never> = { text: '', hint: '', picture: null };

export function otherSide(side: Side): Side {
  return side === 'front' ? 'back' : 'front';
}

/** Text copied from a web page often brings characters that leave no ink. */
export function isBlank(text: string): boolean {
  return !/[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u.test(text);
}

export function isEmptyFace(face: Face<unknown>): boolean {
  return isBlank(face.text) && isBlank(face.hint) && face.picture === null;
}

/** To the letter, as an edit sees it. What players can tell apart is in `sameness.ts`. */
export function isSameFace(a: Face<{ id: string }>, b: Face<{ id: string }>): boolean {
  return (
    a.text === b.text &&
    a.html === b.html &&
    a.hint === b.hint &&
    a.picture?.id === b.picture?.id &&
    a.pictureNotes?.description === b.pictureNotes?.description &&
    a.pictureNotes?.credit === b.pictureNotes?.credit
  );
}
