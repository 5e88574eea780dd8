import { Refusal, type Message } from '@deckwright/deck';

export const gameLimits = {
  /** Cards or tiles in one job, over all its sets. */
  printedCards: 40_000,
  pages: 10_000,
  sets: 40,
  decks: 100,
  bingoCards: 3_000,
  seedLength: 100,
  phraseLength: 40,
  puzzleWords: 60,
  testQuestions: 500,
  testVersions: 60,
};

export function requireWithin(
  most: number,
  asked: number,
  refusal: (values: { most: number; asked: number }) => Message,
): void {
  if (asked > most) throw new Refusal('LIMIT_EXCEEDED', refusal({ most, asked }));
}
