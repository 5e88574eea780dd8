import type { Face, PictureNotes } from './face';

export const MOST_CHARACTERS_IN_PICTURE_NOTE = 300;

/** As CC BY asks. It is names alone, and so holds in any language. */
export const DRAWINGS_CREDIT = 'Twemoji (github.com/jdecked/twemoji), © Twitter et al., CC BY 4.0';

const onOneLine = (text: string): string =>
  text
    .replace(/[\s\0]+/g, ' ')
    .trim()
    .toWellFormed();

/** A face has notes only while they say something. */
export function withPictureNotes<Holder extends Pick<Face, 'pictureNotes'>>(
  holder: Holder,
  notes: Partial<PictureNotes> | null | undefined,
): Holder {
  const description = onOneLine(notes?.description ?? '');
  const credit = onOneLine(notes?.credit ?? '');
  if (description || credit) return { ...holder, pictureNotes: { description, credit } };
  if (!('pictureNotes' in holder)) return holder;
  const bare = { ...holder };
  delete bare.pictureNotes;
  return bare;
}

/** Each once, in the order of the faces. */
export function pictureCreditsOf(faces: readonly Face<unknown>[]): string[] {
  const credits = faces.map(({ picture, pictureNotes }) =>
    picture && pictureNotes ? pictureNotes.credit : '',
  );
  return [...new Set(credits)].filter(Boolean);
}
