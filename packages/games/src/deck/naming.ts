import { isEmptyFace, type Face } from '@deckwright/layout';
import { listed } from '../wording';
import type { DealtFace, Row } from './deck';
import { symbolText } from './sameness';

const LONGEST_QUOTE = 30;
const graphemes = new Intl.Segmenter();

function nameFace(face: Face): string {
  const words = symbolText(face).replace(/\s+/g, ' ');
  if (words === '') return face.picture ? 'a picture' : 'empty';
  const cut = graphemes.segment(words).containing(LONGEST_QUOTE);
  return cut ? `“${words.slice(0, cut.index)}…”` : `“${words}”`;
}

/** `row 3 (“vous” / “you”)`. */
function nameRow(row: Row): string {
  const faces = [row.front, row.back].filter((face) => !isEmptyFace(face));
  return `row ${row.number} (${faces.map(nameFace).join(' / ') || 'empty'})`;
}

export function nameRows(rows: readonly Row[]): string {
  return listed(rows, nameRow);
}

/** `row 3 (“vous”)`. */
export function nameDealtFace(face: DealtFace): string {
  return face.origin ? `row ${face.origin.row} (${nameFace(face)})` : nameFace(face);
}
