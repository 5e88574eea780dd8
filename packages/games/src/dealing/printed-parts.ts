import { isBlank, withoutReadings, type Side } from '@deckwright/deck';
import type { DealtFace, Row } from '../deck/deck';

/** The sides whose hints print. */
export type Hints = 'BOTH' | 'FRONT' | 'BACK' | 'NONE';

/** What prints of a face besides its words and picture. Everything, unless it is said otherwise. */
export interface PrintedParts {
  hints?: Hints | null;
  readings?: boolean | null;
}

/** A hint with nothing above it is all that its face says, so it stays. */
export function withoutHint(face: DealtFace): DealtFace {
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
