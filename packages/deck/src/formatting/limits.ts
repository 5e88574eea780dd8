export const formattingLimits = {
  /** Of one face's HTML, tags included. */
  characters: 20_000,
  /** Tags inside one another. */
  depth: 32,
  /** Raisings and lowerings of one character. */
  shifts: 3,
};
