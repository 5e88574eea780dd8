/**
 * Named pieces of evidence about a guess. Each has a weight, for or against, and says how far the
 * guess shows it, from 0 to 1.
 */
export type Evidence<Guess> = Record<
  string,
  [weight: number, shows: (guess: Guess) => number | boolean]
>;

export interface Weighed<Guess> {
  guess: Guess;
  score: number;
}

/** Two guesses whose scores are closer than this are about as likely. */
export const DOUBT = 0.75;

export function weigh<Guess>(evidence: Evidence<Guess>, guess: Guess): number {
  let sum = 0;
  for (const [weight, shows] of Object.values(evidence)) sum += weight * Number(shows(guess));
  return sum;
}

/** The likeliest first. Of equals, the earlier. */
export function rank<Guess>(evidence: Evidence<Guess>, guesses: Guess[]): Weighed<Guess>[] {
  return guesses
    .map((guess) => ({ guess, score: weigh(evidence, guess) }))
    .sort((a, b) => b.score - a.score);
}

/** The runner-up, where it is about as likely as the first. */
export function closeSecond<Guess>([first, second]: Weighed<Guess>[]): Guess | undefined {
  return first && second && first.score - second.score < DOUBT ? second.guess : undefined;
}
