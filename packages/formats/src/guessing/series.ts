import { withoutInstructions } from './labels';

export const LETTERS = 'abcdefgh';
export const NUMBERS = '12345678';
export const MARKS = [LETTERS, NUMBERS, '01234567'];

/** How many names from here on are one name with the next letter or number: `Side A`, `Side B`. */
export function lengthOfSeries(names: string[], start: number): number {
  const bare = (at: number): string =>
    withoutInstructions(names[at] ?? '')
      .toLowerCase()
      .replace(/[\s_.)]/g, '');
  const first = bare(start);
  const stem = first.slice(0, -1);
  const marks = MARKS.find((series) => series[0] === first.at(-1));
  const standsApart = marks === LETTERS ? !/\p{Ll}a$/u.test(names[start] ?? '') : !/\d$/.test(stem);
  if (!marks || !standsApart) return 0;
  const end = [...marks].findIndex((mark, at) => bare(start + at) !== stem + mark);
  return end === -1 ? marks.length : end;
}
