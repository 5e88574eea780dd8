import {
  bySight,
  faceKey,
  hasReadings,
  isBlank,
  otherSide,
  readableText,
  SIDES,
  tellsAnswer,
  withWords,
  type Side,
} from '@deckwright/deck';

import type { DealtFace, Row } from '../deck/deck';
import { at, grouped } from '../lists';
import { givesAway, withoutTellingReadings, wordsWithBlanks } from '../worksheet/giveaways';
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
  const tells =
    tellsAnswer(row[side], row[otherSide(side)]) ||
    terms.some((term) => givesAway(face.hint, term));
  return tells ? { ...face, hint: '' } : face;
}

/** A card without what on one side shows the other: an example sentence, a reading or a picture. */
function withoutTellingParts(row: Row): Row {
  const front = withoutTellingWords(row, 'front');
  const back = withoutTellingWords(row, 'back');
  if (!front.picture || front.picture.id !== back.picture?.id) return { ...row, front, back };
  if (!isBlank(back.text)) return { ...row, front, back: { ...back, picture: null } };
  return { ...row, front: isBlank(front.text) ? front : { ...front, picture: null }, back };
}

/** A statement of some length. A question may have to name its answer, as in `Is ice hot or cold?`. */
const DEFINITION = /^(?:[^\s?？؟]+\s+){4,}[^?？؟]+$/;

function withTermBlanked(face: DealtFace, other: DealtFace): DealtFace {
  if (!DEFINITION.test(face.text)) return face;
  const [term] = termsIn(readableText(other), other.language);
  if (!term || !/\p{L}{3}/u.test(term.text) || !givesAway(face.text, term.text)) return face;
  const words = wordsWithBlanks(face, term.text);
  return DEFINITION.test(words.text) ? withWords(face, words) : face;
}

/** The cards as a test shows them. A definition has a blank for its own term, unless two would then be alike. */
export function withoutGiveaways(cards: readonly Row[]): Row[] {
  const rows = cards.map(withoutTellingParts);
  const blanked = new Map<DealtFace, DealtFace>();
  for (const row of rows) {
    for (const side of SIDES) {
      const face = withTermBlanked(row[side], row[otherSide(side)]);
      if (face.text !== row[side].text) blanked.set(row[side], face);
    }
  }
  if (blanked.size === 0) return rows;
  const all = [...rows.flatMap(({ front, back }) => [front, back]), ...blanked.values()];
  const alike = grouped(all, (face) => bySight(face).slice(0, 1));
  const isUnique = (face: DealtFace): boolean => alike.get(at(bySight(face), 0))?.length === 1;
  const shown = (face: DealtFace): DealtFace => {
    const withBlank = blanked.get(face);
    return withBlank && isUnique(face) && isUnique(withBlank) ? withBlank : face;
  };
  return rows.map((row) => ({ ...row, front: shown(row.front), back: shown(row.back) }));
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
