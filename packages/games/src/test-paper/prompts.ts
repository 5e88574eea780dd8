import {
  bySight,
  faceKey,
  hasReadings,
  isBlank,
  otherSide,
  readableText,
  type Side,
} from '@deckwright/deck';

import { givesAnswerAway } from '../dealing/telling-hints';
import type { DealtFace, Row } from '../deck/deck';
import { at, grouped } from '../lists';
import { givesAway, withoutTellingReadings } from '../worksheet/giveaways';
import { termsIn } from '../worksheet/terms';

/** Something to ask, with all that the deck says to it. */
export interface Prompt {
  face: DealtFace;
  /** No two are alike. The first is on the prompt's own card. */
  answers: DealtFace[];
  rows: Row[];
}

function withoutTellingWords(row: Row, side: Side): DealtFace {
  const other = row[otherSide(side)];
  if (isBlank(row[side].hint) && !hasReadings(row[side])) return row[side];
  const terms = termsIn(readableText(other), other.language).map(({ text }) => text);
  const face = terms.reduce(withoutTellingReadings, row[side]);
  // A hint alone is all that its face has to say.
  if (isBlank(face.text) && !face.picture) return face;
  const tells = givesAnswerAway(row, side) || terms.some((term) => givesAway(face.hint, term));
  return tells ? { ...face, hint: '' } : face;
}

/** A card without what on one side shows the other: an example sentence, a reading or a picture. */
export function withoutGiveaways(row: Row): Row {
  const front = withoutTellingWords(row, 'front');
  const back = withoutTellingWords(row, 'back');
  if (!front.picture || front.picture.id !== back.picture?.id) return { ...row, front, back };
  if (!isBlank(back.text)) return { ...row, front, back: { ...back, picture: null } };
  return { ...row, front: isBlank(front.text) ? front : { ...front, picture: null }, back };
}

/**
 * One prompt for all the faces that pupils cannot tell apart. It is the one that says least, since
 * a bare `you` is also answered by the answer to `you (polite)`.
 */
export function promptsOf(rows: readonly Row[], sides: readonly Side[]): Prompt[] {
  const shown = rows.flatMap((row) =>
    sides.map((side) => ({ row, face: row[side], answer: row[otherSide(side)] })),
  );
  const whole = new Set(shown.map(({ face }) => bySight(face).join('\n')));
  const groups = grouped(shown, ({ face }) => {
    const starts = bySight(face).map((_, index, parts) => parts.slice(0, index + 1).join('\n'));
    return starts.filter((start) => whole.has(start)).slice(0, 1);
  });
  return [...groups.values()].map((group) => {
    group.sort((a, b) => bySight(a.face).length - bySight(b.face).length);
    const alike = grouped(group, ({ answer }) => [faceKey(answer)]);
    return {
      face: at(group, 0).face,
      answers: [...alike.values()].map((copies) => at(copies, 0).answer),
      rows: group.map(({ row }) => row),
    };
  });
}
