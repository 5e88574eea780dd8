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

/** Text copied from a web page often brings characters that leave no ink. */
export function isBlank(text: string): boolean {
  return !/[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u.test(text);
}

export function isEmptyFace(face: Face): boolean {
  return isBlank(face.text) && isBlank(face.hint) && face.picture === null;
}
