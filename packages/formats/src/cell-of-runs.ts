import { wordsWithinLimits, type ForeignContent, type Run } from '@deckwright/deck';
import type { RichCell } from './reading';
import type { Cell } from './table';

/** The name of the picture that an `<img>` means, if the source holds it. */
export type FindPicture = (source: string) => string | undefined;

/** Enough of an address to know a picture by. */
const LONGEST_NAME = 100;

export function cellOfRuns(runs: readonly Run[]): Cell {
  const words = wordsWithinLimits(runs);
  return words.html === undefined ? words.text : words;
}

/** A cell keeps the first of its pictures. */
export function cellOfContent(
  { runs, pictures, hasLostFormula }: ForeignContent,
  findPicture?: FindPicture,
): Cell {
  if (pictures.length === 0 && !hasLostFormula) return cellOfRuns(runs);
  const cell: RichCell = wordsWithinLimits(runs);
  const picture = findPicture && pictures.map(findPicture).find(Boolean);
  if (picture) cell.picture = picture;
  else if (pictures[0]) cell.missingPicture = pictures[0].slice(0, LONGEST_NAME);
  return hasLostFormula ? { ...cell, hasLostFormula } : cell;
}
