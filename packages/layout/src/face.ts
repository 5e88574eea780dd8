/** A stored picture. Its ID is a hash of its bytes, so it may reach a printed file. */
export interface Picture {
  id: string;
  /** In pixels. */
  width: number;
  height: number;
}

/** One side of a card. Text that is absent is the empty string. */
export interface Face {
  text: string;
  hint: string;
  picture: Picture | null;
}

export function isEmptyFace(face: Face): boolean {
  return face.text.trim() === '' && face.hint.trim() === '' && face.picture === null;
}
