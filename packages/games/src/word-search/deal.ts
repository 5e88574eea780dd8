import { isBlank, otherSide } from '@deckwright/deck';
import type { Assessment, Dealer, DealRequest, Dealt } from '../dealing/request';
import type { DealtFace, Row } from '../deck/deck';
import { isOnlyEmoji } from '../drawing/lettering';
import { at } from '../lists';
import { say as sayOfPuzzle } from '../puzzle/messages';
import { FEWEST_WORDS, MOST_WORDS } from '../puzzle/options';
import {
  capacityOf,
  firstWordCount,
  placedWord,
  requireSupply,
  surplusWarnings,
  wordsToUse,
  type Candidate,
  type Demands,
} from '../puzzle/word-supply';
import type { Content } from './content';
import { hideWords } from './hide-words';
import { say } from './messages';
import type { Options } from './options';

export const DEMANDS: Demands = {
  hasClues: false,
  areHidden: true,
  lowerCase: false,
  vowelMarks: true,
  mostOf: (words) => words.length,
  placesFor: (words) => Math.min(words.length, MOST_WORDS),
};

function illustrationOf({ row, face, clue }: Candidate): DealtFace | null {
  const other = row[otherSide(face.origin.side)];
  const isPicture = isBlank(other.text) ? other.picture !== null : isOnlyEmoji(other.text);
  return isPicture && !clue && !face.picture ? other : null;
}

export function deal(
  { rows, options }: DealRequest<Options>,
  { chance, idOf }: Dealer,
): Dealt<Options, Content> {
  const { side, lowerCase, vowelMarks } = options;
  const demands = { ...DEMANDS, hasClues: options.clues, lowerCase, vowelMarks };
  const supply = requireSupply(rows, { game: 'wordSearch', side }, demands, chance);
  const wordCount = wordsToUse(supply.words.length, options.wordCount, 'wordSearch');
  const chosen = new Set(chance.sample(supply.words, wordCount));
  const listed = supply.words.filter((word) => chosen.has(word));
  const { grid, ends } = hideWords(
    listed.map(({ spelling }) => spelling),
    options.difficulty,
    chance,
  );
  const words = listed.map((word, index) => {
    const illustration = illustrationOf(word);
    return {
      ...placedWord(word, at(ends, index), idOf),
      illustration: illustration && idOf(illustration),
    };
  });
  const surplus = options.wordCount ? [] : supply.words.filter((word) => !chosen.has(word));
  return {
    content: { grid, words },
    settled: { side: supply.side, wordCount },
    warnings: [...supply.warnings(), ...surplusWarnings(surplus)],
  };
}

export function assess(rows: readonly Row[]): Assessment {
  const count = firstWordCount(capacityOf(rows, DEMANDS));
  return count >= FEWEST_WORDS
    ? { ready: true, summary: say.makes({ count }) }
    : { ready: false, summary: sayOfPuzzle.needsWords({ more: FEWEST_WORDS - count }) };
}
