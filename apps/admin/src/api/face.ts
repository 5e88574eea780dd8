import { htmlOf, withPictureNotes, withWords, type Face } from '@deckwright/deck';

/** A face as the API gives it: null for what it lacks, and only the parts that were asked for. */
export type ApiFace<Shown> = { [Part in keyof Face]?: Face<Shown>[Part] | null };

export function toFace<Shown>({
  text,
  html,
  hint,
  picture,
  pictureNotes,
}: ApiFace<Shown>): Face<Shown> {
  const face = withPictureNotes<Face<Shown>>(
    { text: text ?? '', hint: hint ?? '', picture: picture ?? null },
    pictureNotes,
  );
  // The API has HTML for plain text too.
  return html && html !== htmlOf(face) ? withWords(face, { text: face.text, html }) : face;
}
