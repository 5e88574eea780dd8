import { isBlank, Refusal, withoutReadings, type Side } from '@deckwright/deck';
import { clashingGroups, type ClashRule } from '../deck/clashes';
import type { DealtFace, Row } from '../deck/deck';
import { say } from './messages';

/** The sides whose hints print. */
export type Hints = 'BOTH' | 'FRONT' | 'BACK' | 'NONE';

/** What prints of a face besides its words and picture. Everything, unless it is said otherwise. */
export interface PrintedParts {
  hints?: Hints | null;
  readings?: boolean | null;
}

/** A hint with nothing above it is all that its face says, so it stays. */
function withoutHint(face: DealtFace): DealtFace {
  const isAlone = isBlank(face.text) && face.picture === null;
  return face.hint === '' || isAlone ? face : { ...face, hint: '' };
}

/** The rows as players will meet them, so that what does not print tells nothing apart. */
export function asPrinted(rows: readonly Row[], parts: PrintedParts): readonly Row[] {
  const hints = parts.hints ?? 'BOTH';
  const readings = parts.readings ?? true;
  if (hints === 'BOTH' && readings) return rows;
  const printed = (row: Row, side: Side): DealtFace => {
    const face = readings ? row[side] : withoutReadings(row[side]);
    return hints === 'BOTH' || hints === side.toUpperCase() ? face : withoutHint(face);
  };
  return rows.map((row) => ({ ...row, front: printed(row, 'front'), back: printed(row, 'back') }));
}

/** Whether, by any of these rules, more cards clash once parts of the rows are left off. */
export function clashWithout(
  rows: readonly Row[],
  parts: PrintedParts,
  rules: readonly ClashRule[],
): boolean {
  const printed = asPrinted(rows, parts);
  return rules.some(({ claims }) => {
    const clashing = (some: readonly Row[]): number => clashingGroups(some, claims).flat().length;
    return printed !== rows && clashing(printed) > clashing(rows);
  });
}

/** Deals. Where that is refused for want of a hint or a reading, the first way out is to print it. */
export function offeringHiddenParts<Dealt>(
  { hints, readings }: PrintedParts,
  rows: readonly Row[],
  rules: readonly ClashRule[],
  deal: () => Dealt,
): Dealt {
  try {
    return deal();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'CARDS_CLASH') throw error;
    const fixes = [
      { hidden: { hints }, label: say.printHints(), input: { hints: 'BOTH' } },
      { hidden: { readings }, label: say.printReadings(), input: { readings: true } },
    ]
      .filter(({ hidden }) => clashWithout(rows, hidden, rules))
      .map(({ label, input }) => ({ label, input }));
    throw new Refusal(error.code, error.reason, {
      ...error.details,
      fixes: [...fixes, ...(error.details.fixes ?? [])],
    });
  }
}
