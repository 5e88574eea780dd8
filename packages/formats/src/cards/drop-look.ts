import { runsOf, withMarks, withoutRuby, withWords, wordsOf, type Marks } from '@deckwright/deck';
import type { ListFace } from '../deck';

/** Raised and lowered text changes the meaning, so it is never just a look. */
const LOOKS = ['bold', 'italic', 'underline', 'colour'] as const;

/** Takes off the formatting that covers every word of a column, which is how its sheet looked. */
export function withoutLook(faces: ListFace[]): ListFace[] {
  const written = faces.filter(({ text }) => text !== '');
  if (written.some(({ html }) => html === undefined)) return faces;
  const marks = written
    .flatMap((face) => withoutRuby(runsOf(face)))
    .filter((run) => run.kind === 'formula' || /[\p{L}\p{N}]/u.test(run.text))
    .map((run) => run.marks);
  const look: string[] = LOOKS.filter((name) =>
    marks.every((one) => one[name] !== undefined && one[name] === marks[0]?.[name]),
  );
  if (look.length === 0) return faces;
  const plainer = (all: Marks): Marks =>
    Object.fromEntries(Object.entries(all).filter(([name]) => !look.includes(name)));
  return faces.map((face) => withWords(face, wordsOf(withMarks(runsOf(face), plainer))));
}
