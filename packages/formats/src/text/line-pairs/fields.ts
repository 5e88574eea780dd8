// Lines that name what they hold: `Answer: Mars`, `Example: …`, or `Question 3` above its text.
import type { Role } from '../../guessing/known-names';
import { namesASection } from '../../guessing/headings';
import { readLabel } from '../../guessing/labels';
import { tally } from '../../measures';
import type { Row } from '../../table';
import { lineOf, outlineOf } from '../../lines';

const NAME = String.raw`\p{L}[\p{L}\p{M} '’/-]{0,29}?`;
const NAMED = new RegExp(
  String.raw`^[^\p{L}\d]{0,9}(${NAME})[ _]?#?\d{0,4}\s?(?:([:：])|[.)](?=\s)|-\s|$)\s*`,
  'u',
);
/** `Frage`, `Pregunta` and `Réponse` are often cut to a letter. */
const ROLE_OF_LETTER: Record<string, Role> = { f: 'front', p: 'front', r: 'back' };
/** Only these are names with no colon. */
const ASKS_OR_ANSWERS = /^(question|answer|front|back)$/;
/** Of the lines, as many must have a name for it to be a habit of the list. */
const LEAST_SHARE = 0.03;

export interface Field {
  name: string;
  role?: Role;
  /** Whether it heads the options of a quiz. */
  namesOptions?: boolean;
  /** Where its value starts in the line. */
  start: number;
}

export type FieldOf = (row: Row) => Field | undefined;

function readField(row: Row): (Field & { hasColon: boolean }) | undefined {
  const [whole, written, colon] = NAMED.exec(outlineOf(row.cells[0]).slice(0, 80)) ?? [];
  if (whole === undefined || written === undefined || namesASection(lineOf(row))) return undefined;
  const name = written.toLowerCase();
  const label = readLabel(name);
  const isKnown = label?.isSure || name.length < 3;
  if (!colon && !ROLE_OF_LETTER[name] && !(isKnown && ASKS_OR_ANSWERS.test(label?.meaning ?? '')))
    return undefined;
  const role = ROLE_OF_LETTER[name] ?? (isKnown ? label?.role : undefined);
  const namesOptions = label?.meaning === 'option';
  return { name, role, namesOptions, start: whole.length, hasColon: colon !== undefined };
}

/** Any line may have a colon, so a name counts only where it comes again and again, or names a side. */
export function fieldsIn(sample: Row[]): FieldOf {
  const counts = tally(sample.flatMap((row) => readField(row)?.name ?? []));
  return (row) => {
    const field = readField(row);
    if (!field) return undefined;
    const least = Math.max(field.role ? 2 : 3, LEAST_SHARE * sample.length);
    const count = counts.get(field.name) ?? 0;
    // A rare `A:` starts a part of the list.
    const isPlain = field.name.length > 1 || count >= LEAST_SHARE * sample.length;
    const namesASide =
      isPlain && field.hasColon && (field.role === 'front' || field.role === 'back');
    return namesASide || count >= least ? field : undefined;
  };
}
