import {
  isEmptyFace,
  otherSide,
  readableText,
  tellsAnswer,
  withWords,
  type Side,
} from '@deckwright/deck';
import type { DealtFace, Row } from '../deck/deck';
import {
  BLANK,
  givesAway,
  withBlanks,
  withoutTellingReadings,
  wordsWithBlanks,
} from '../worksheet/giveaways';

/** Whether more than an article is left beside the blanks. */
function saysSomething(text: string): boolean {
  const rest = text.replace(new RegExp(`${BLANK}e?s?`, 'g'), '');
  return /\p{Lo}|\p{Extended_Pictographic}|(?:[\p{L}\p{N}].*){4}/su.test(rest);
}

function withoutAnswer(face: DealtFace, answer: string): DealtFace {
  const blankedHint = withBlanks(face.hint, answer);
  const hint = blankedHint === face.hint || saysSomething(blankedHint) ? blankedHint : '';
  const clue = withoutTellingReadings(face, answer);
  if (!givesAway(readableText(clue), answer)) return { ...clue, hint };
  const words = wordsWithBlanks(clue, answer);
  const left = readableText(words);
  const isUsable = saysSomething(left) && !givesAway(left, answer);
  return withWords({ ...clue, hint }, isUsable ? words : { text: '' });
}

/** A side of a card as the clue to the other, whose word becomes a blank in it. Null if no clue is left. */
export function clueTo(answer: string, row: Row, side: Side): DealtFace | null {
  // 12 × 1 is a fair clue to 12.
  if (!/\p{L}/u.test(answer)) return row[side].text.trim() === answer ? null : row[side];
  const blanked = withoutAnswer(row[side], answer);
  // An example sentence may have the word with another ending, which no blank covers.
  const clue = tellsAnswer(blanked, row[otherSide(side)]) ? { ...blanked, hint: '' } : blanked;
  return isEmptyFace(clue) ? null : clue;
}
