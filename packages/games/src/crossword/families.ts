import { grouped } from '../lists';
import type { Candidate } from '../puzzle/word-supply';
import { runsLeftwards } from '../worksheet/direction';
import { fullestWeave, type Woven } from './weave';

/** Of a long deck, the words that may stand in for those that cannot cross. */
export const MOST_TRIED = 1000;

export interface Crossing {
  /** The words from which it was made. */
  family: Candidate[];
  woven: Woven[];
}

/** The groups of words that shared letters link, the largest first. Each word follows one that it can cross. */
export function familiesOf(words: readonly Candidate[]): Candidate[][] {
  const lettersOf = ({ spelling }: Candidate): string[] => {
    const direction = runsLeftwards(spelling.text);
    return spelling.cells.map((cell) => `${direction} ${cell}`);
  };
  const withLetter = grouped(words, lettersOf);
  const seen = new Set<Candidate>();
  const families: Candidate[][] = [];
  for (const first of words) {
    if (seen.has(first)) continue;
    const family = new Set([first]);
    for (const member of family) {
      seen.add(member);
      for (const letter of lettersOf(member)) {
        for (const word of withLetter.get(letter) ?? []) family.add(word);
        withLetter.delete(letter);
      }
    }
    families.push([...family]);
  }
  return families.sort((a, b) => b.length - a.length);
}

/**
 * The fullest grid of up to `most` words, whatever the seed. The largest family need not give it:
 * of any number of words that share only 子, two can cross.
 */
export function fullestCrossing(words: readonly Candidate[], most: number): Crossing {
  let best: Crossing = { family: [], woven: [] };
  for (const family of familiesOf(words)) {
    if (best.woven.length >= Math.min(most, family.length)) break;
    const spellings = family.slice(0, MOST_TRIED).map(({ spelling }) => spelling.cells);
    const woven = fullestWeave(spellings, most);
    if (woven.length > best.woven.length) best = { family, woven };
  }
  return best;
}
