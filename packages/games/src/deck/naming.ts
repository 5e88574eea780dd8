import {
  isEmptyFace,
  symbolText,
  type Face,
  type List,
  type Message,
  type Value,
} from '@deckwright/deck';
import type { DealtFace, Row } from './deck';
import { say } from './messages';

const LONGEST_QUOTE = 30;
const graphemes = new Intl.Segmenter();

/** "a, b and 12 more": a message stays readable however many things it is about. */
export function listed<T>(things: readonly T[], name: (thing: T) => Value, most = 5): List {
  const count = things.length - most;
  const names = things.slice(0, most).map(name);
  return { list: count > 0 ? [...names, say.more({ count })] : names };
}

function nameFace(face: Face): Message {
  const words = symbolText(face).replace(/\s+/g, ' ');
  if (words === '') return face.picture ? say.picture() : say.empty();
  const cut = graphemes.segment(words).containing(LONGEST_QUOTE);
  return cut ? say.quotedStart({ words: words.slice(0, cut.index) }) : say.quoted({ words });
}

/** `row 3 (“vous” / “you”)`. */
function nameRow({ front, back }: Row): Message {
  if (isEmptyFace(front)) return nameDealtFace(back);
  if (isEmptyFace(back)) return nameDealtFace(front);
  const { row, deckTitle: title } = front.origin;
  const values = { row, front: nameFace(front), back: nameFace(back) };
  return title === undefined
    ? say.rowWithBoth(values)
    : say.rowOfDeckWithBoth({ ...values, title });
}

export function nameRows(rows: readonly Row[]): List {
  return listed(rows, nameRow);
}

/** `row 3 (“vous”)`, or `row 3 of “Unit 2” (“vous”)`. */
export function nameDealtFace(face: DealtFace): Message {
  const { row, deckTitle: title } = face.origin;
  const values = { row, face: nameFace(face) };
  return title === undefined ? say.row(values) : say.rowOfDeck({ ...values, title });
}
