import { Refusal } from '@deckwright/layout';

export const gameLimits = {
  /** Cards or tiles in one job, over all its sets. */
  printedCards: 40_000,
  pages: 10_000,
  sets: 40,
  bingoCards: 3_000,
  seedLength: 100,
  phraseLength: 40,
};

export function requireWithin(limit: number, asked: number, what: string, advice: string): void {
  if (asked <= limit) return;
  const [most, wanted] = [limit, asked].map((count) => count.toLocaleString('en'));
  throw new Refusal(
    'LIMIT_EXCEEDED',
    `One print holds at most ${most} ${what}, and this would be ${wanted}. ${advice}`,
  );
}
