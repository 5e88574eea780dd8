import type { Warning } from '@deckwright/deck';
import { optionFix } from '../dealing/refusals';
import { range } from '../lists';
import { say } from './messages';
import { bestGridSize, hasManyTies } from './ties';

/** At three calls a minute, more than this takes over twenty minutes. */
export const MOST_CALLS = 60;
const GOOD_WORD_COUNT = 36;

/** How many calls can be expected before any pupil's card is full. */
export function expectedCalls(words: number, gridSize: number, pupils: number): number {
  const cells = gridSize * gridSize;
  let calls = cells;
  let fullByCall = 1;
  for (let call = words; call >= cells; call--) {
    calls += (1 - fullByCall) ** pupils;
    fullByCall *= (call - cells) / call;
  }
  return calls;
}

/** The fewest words that make a good game for the class: short, and with few ties. */
export function shortGame(pupils: number): { wordCount: number; gridSize: number } {
  const counts = range(MOST_CALLS - GOOD_WORD_COUNT, GOOD_WORD_COUNT);
  const wordCount = counts.find((words) => !hasManyTies(words, 3, pupils)) ?? MOST_CALLS;
  return { wordCount, gridSize: bestGridSize(wordCount, pupils) };
}

export function lengthWarnings(words: number, gridSize: number, pupils: number): Warning[] {
  const calls = Math.round(expectedCalls(words, gridSize, pupils));
  if (calls <= MOST_CALLS) return [];
  const shorter = shortGame(pupils);
  const label = say.useFewerWords({
    words: shorter.wordCount,
    calls: Math.round(expectedCalls(shorter.wordCount, shorter.gridSize, pupils)),
  });
  return [
    {
      code: 'MANY_CALLS',
      message: say.manyCalls({ words, calls }),
      cardIds: [],
      fixes: [optionFix(label, 'bingo', shorter)],
    },
  ];
}
